import { secretsInLetter } from '#domain/secrets/find-secrets';
import { maskFor } from '#domain/secrets/mask-secrets';
import { isMasked, maskedFields } from '#domain/secrets/masked-fields';
import { completedSecrets, SECRET_LIST } from '#domain/secrets/stored-secrets';
import { GUEST_MAILS_SETTING } from '#domain/timed-mails/guest-mails-setting';
import type { RecordEntry } from './archive';

const isOwnMail = ({ model, item }: RecordEntry) =>
  model === 'ContactCommunication' && item.direction?.S === 'OUTBOUND' && item.isAutomatic?.BOOL;

/** Does to an archive's records what the function `secrets` does to tables, before anyone sees them. */
export function withSecretsHidden(records: readonly RecordEntry[]): RecordEntry[] {
  const find = (model: string, id: string) =>
    records.find((entry) => entry.model === model && entry.item.id?.S === id);
  const list = find('SecretList', SECRET_LIST);
  const known = list?.item.secrets?.L?.flatMap(({ S }) => S ?? []) ?? [];
  const completed = completedSecrets({
    known,
    settingValue: find('PrivateSetting', GUEST_MAILS_SETTING.key)?.item.settingValue?.S,
    sent: records.filter(isOwnMail).flatMap(({ item }) => secretsInLetter(item.content?.S ?? '')),
  });

  const mask = maskFor(completed ?? known);
  const masked = records.map((entry) =>
    isMasked(entry.model)
      ? { ...entry, item: Object.assign({}, entry.item, maskedFields(entry.item, mask)) }
      : entry,
  );
  if (!completed) return masked;
  const item = { id: { S: SECRET_LIST }, secrets: { L: completed.map((S) => ({ S })) } };
  return [...masked.filter((entry) => entry !== list), { model: 'SecretList', item }];
}
