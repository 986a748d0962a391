import { formatMonth, type ShownReview } from '#domain/reviews/review-values';
import styles from './review-quote.module.css';
import { Stars } from './stars';

/** The same for visitors, the author and the hosts, so that both see what would be published. */
export function ReviewQuote({ review }: { review: ShownReview }) {
  return (
    <div className={styles.review}>
      <Stars rating={review.rating} />
      <blockquote>{review.text}</blockquote>
      <p className={styles.author}>
        <strong>{review.name}</strong>, zu Gast im {formatMonth(review.stayMonth)}
      </p>
      {review.answer && (
        <p className={styles.answer}>
          <strong>Unsere Antwort</strong>
          {review.answer}
        </p>
      )}
    </div>
  );
}
