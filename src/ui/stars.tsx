import { Star } from 'lucide-react';
import { BEST_RATING, ratingText } from '#domain/reviews/review-values';
import styles from './stars.module.css';

export function Stars({ rating }: { rating: number }) {
  return (
    <span className={styles.stars} role="img" aria-label={ratingText(rating)}>
      {Array.from({ length: BEST_RATING }, (_, index) => (
        <Star key={index} size={18} fill={index < rating ? 'currentColor' : 'none'} />
      ))}
    </span>
  );
}
