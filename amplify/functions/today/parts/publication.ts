import { PUBLICATION_ID } from '#domain/publishing/next-step';
import { getRow } from '../../../shared/tables';

/** When the public site was last published, and how that stands. Null until the first look at it. */
export async function publication() {
  const row = await getRow('Publication', PUBLICATION_ID);
  return row ? { state: row.state, publishedAt: row.publishedAt } : null;
}
