import { SHARED } from '#domain/blocks/pages/shared';
import type { PortalScore } from '#domain/reviews/portal-score';
import type { ShownReview } from '#domain/reviews/review-values';
import { useShownReviews } from '#api/reviews/shown-reviews';
import { ReviewQuote } from '#ui/review-quote';
import { BlockSection } from '../blocks/blocks';
import styles from './reviews.module.css';

const FIRST_SHOWN = 3;

// § 5b III UWG asks for these wherever reviews or a score are shown, so they are no block.
const OWN_CHECK =
  'Bewerten kann nur, wer bei uns gebucht hat: einmal je Aufenthalt, ab dem Abreisetag und über den persönlichen Link zur Buchung. Wir wählen aus, welche Bewertungen wir mit Zustimmung der Gäste zeigen, und ändern sie nicht.';
const portalCheck = (portal: string) =>
  `Die Note haben wir von ${portal} übernommen. Ob die Bewertungen dort von Gästen stammen, prüfen wir nicht selbst.`;

const german = (number?: number | null) => number?.toLocaleString('de-DE');

function Score({ portal, score, outOf, count, url }: PortalScore) {
  return (
    <a className={styles.score} href={url} target="_blank" rel="noopener noreferrer">
      <strong>
        {german(score)} von {outOf}
      </strong>{' '}
      bei {portal}
      {count && ` (${german(count)} ${count === 1 ? 'Bewertung' : 'Bewertungen'})`}
    </a>
  );
}

function List({ reviews }: { reviews: (ShownReview & { id: string })[] }) {
  return (
    <ul className={styles.list}>
      {reviews.map((review) => (
        <li key={review.id}>
          <ReviewQuote review={review} />
        </li>
      ))}
    </ul>
  );
}

export function Reviews() {
  const { reviews = [], portal } = useShownReviews().data ?? {};
  const hasReviews = reviews.length > 0;
  if (!hasReviews && !portal) return null;
  return (
    <BlockSection id="bewertungen" block={SHARED.reviews}>
      <div className={styles.reviews} data-from="reviews">
        {portal && <Score {...portal} />}
        {hasReviews && <List reviews={reviews.slice(0, FIRST_SHOWN)} />}
        {reviews.length > FIRST_SHOWN && (
          <details className={styles.more}>
            <summary>Weitere Bewertungen</summary>
            <List reviews={reviews.slice(FIRST_SHOWN)} />
          </details>
        )}
        <p className={styles.check}>
          {hasReviews && OWN_CHECK} {portal && portalCheck(portal.portal)}
        </p>
      </div>
    </BlockSection>
  );
}
