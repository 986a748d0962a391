import { NO_PORTAL_SCORE, PORTAL_SCORE_KEY } from '#domain/reviews/portal-score';
import { withStored } from '#domain/settings/public-settings';
import { usePublished } from '../public/use-published';

/** The latest stay first, and the portal's score if the hosts have entered one. */
export const useShownReviews = () =>
  usePublished('reviews', ['PublishedReview', 'BookingConfig'], (content) => {
    const stored = content.BookingConfig.find(({ id }) => id === PORTAL_SCORE_KEY);
    const portal = withStored(NO_PORTAL_SCORE, stored?.settingValue);
    return {
      portal: portal.score ? portal : null,
      reviews: content.PublishedReview.toSorted(
        (a, b) => b.stayMonth.localeCompare(a.stayMonth) || a.id.localeCompare(b.id),
      ).map(({ createdAt, updatedAt, ...shown }) => shown),
    };
  });
