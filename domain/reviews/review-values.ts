import type { Day } from '../days/day';
import { MONTH_NAMES } from '../days/format-day';

export const REVIEWS_PATH = '/admin/reviews';
export const BEST_RATING = 5;

/** What visitors see of a review. */
export interface ShownReview {
  name: string;
  rating: number;
  text: string;
  /** `YYYY-MM`: the days would let anyone match a name to the calendar. */
  stayMonth: string;
  answer?: string | null;
}

/** What its author sees of it. */
export interface OwnReview extends ShownReview {
  mayPublish: boolean;
  isPublished: boolean;
}

export interface ReviewState {
  /** Whether one can be written or changed. */
  mayReview: boolean;
  review?: OwnReview | null;
}

export const stayMonthOf = (checkOut: Day): string => checkOut.slice(0, 7);

export const formatMonth = (month: string): string =>
  `${MONTH_NAMES[Number(month.slice(5)) - 1]} ${month.slice(0, 4)}`;

export const ratingText = (rating: number): string => `${rating} von ${BEST_RATING} Sternen`;
