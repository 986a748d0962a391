import { Star } from 'lucide-react';
import { ratingText, REVIEWS_PATH } from '#domain/reviews/review-values';
import { TodayRow, TodayRows } from '#kit';

export function ReviewsToday() {
  return (
    <TodayRows part="reviews" errorPrefix="Fehler beim Laden der Bewertungen">
      {(reviews) =>
        reviews.map(({ id, name, rating, mayPublish }) => (
          <TodayRow
            key={id}
            icon={Star}
            title={`Neue Bewertung von ${name}`}
            detail={`${ratingText(rating)} · ${mayPublish ? 'Veröffentlichen oder antworten' : 'Nur für Sie bestimmt'}`}
            to={REVIEWS_PATH}
          />
        ))
      }
    </TodayRows>
  );
}
