import { createHash } from 'node:crypto';
import type { ModelName } from '../../data/rows';
import { environment } from '../../shared/environment';
import { allRows } from '../../shared/tables';

/** Changes with any row of any public model, whether a function, a delete or a restore changed it. */
export async function contentFingerprint(): Promise<string> {
  const models = environment('PUBLIC_MODELS').split(',') as ModelName[];
  const stamps = await Promise.all(
    models.map(async (model) => {
      const rows: Record<string, unknown>[] = await allRows(model);
      return rows.map(({ id, revision, updatedAt }) =>
        JSON.stringify([model, id, revision, updatedAt]),
      );
    }),
  );
  return createHash('sha256').update(stamps.flat().sort().join()).digest('hex');
}
