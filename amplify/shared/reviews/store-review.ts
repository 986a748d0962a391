import type { ShownReview } from '#domain/reviews/review-values';
import type { NewRow, Row } from '../../data/rows';
import type { Transaction } from '../transaction';

// A review and its public copy change only here, and together.

/** Field by field, so that a new one cannot become public by itself. */
export function shownPartOf({ name, rating, text, stayMonth, answer }: ShownReview): ShownReview {
  return { name, rating, text, stayMonth, answer };
}

async function unpublish(tx: Transaction, id: string): Promise<Row<'Review'> | undefined> {
  const stored = await tx.get('Review', id);
  if (stored?.isPublished) await tx.delete('PublishedReview', stored.wordingId);
  return stored;
}

export async function storeReview(
  tx: Transaction,
  review: Omit<NewRow<'Review'>, 'version'>,
): Promise<Row<'Review'>> {
  const stored = await unpublish(tx, review.id);
  if (review.isPublished)
    tx.put('PublishedReview', { ...shownPartOf(review), id: review.wordingId });
  return tx.put('Review', { ...review, version: (stored?.version ?? 0) + 1 });
}

export async function removeReview(tx: Transaction, id: string): Promise<void> {
  await unpublish(tx, id);
  await tx.delete('Review', id);
}
