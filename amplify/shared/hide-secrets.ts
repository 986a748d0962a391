import { isDeepStrictEqual } from 'node:util';
import { maskFor, type Mask } from '#domain/secrets/mask-secrets';
import { freeTextOf, isMasked, maskedFields } from '#domain/secrets/masked-fields';
import { SECRET_LIST } from '#domain/secrets/stored-secrets';
import { getRow } from './tables';

export async function loadMask(): Promise<Mask> {
  return maskFor((await getRow('SecretList', SECRET_LIST))?.secrets ?? []);
}

interface Change {
  model: string;
  stored: object | undefined;
  current: object | undefined;
}

const hasNewText = ({ model, stored = {}, current }: Change) =>
  current && isMasked(model) && !isDeepStrictEqual(freeTextOf(stored), freeTextOf(current));

/** Changes rows in place just before they are stored, so the caller's answer is masked too. */
export async function hideSecrets(changes: readonly Change[]): Promise<void> {
  const rows = changes.filter(hasNewText).flatMap(({ current }) => current ?? []);
  if (rows.length === 0) return;
  const mask = await loadMask();
  for (const row of rows) Object.assign(row, maskedFields(row, mask));
}
