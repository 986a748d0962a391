import { secretsInSetting, withSecrets } from '#domain/secrets/find-secrets';
import { SECRET_LIST } from '#domain/secrets/stored-secrets';
import type { GuestMailsSetting } from '#domain/timed-mails/guest-mails-setting';
import type { Transaction } from '../../shared/transaction';

/** In the transaction that saves them, so that no mail can be filed with a code yet unknown. */
export async function rememberSecrets(tx: Transaction, settings: GuestMailsSetting[]) {
  const found = settings.flatMap(secretsInSetting);
  if (found.length === 0) return;
  const known = (await tx.get('SecretList', SECRET_LIST))?.secrets ?? [];
  tx.put('SecretList', { id: SECRET_LIST, secrets: withSecrets(known, found) });
}
