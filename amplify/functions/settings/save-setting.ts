import { withChanges } from '#domain/input/field-paths';
import { parseInput } from '#domain/input/parse-input';
import { Refusal } from '#domain/refusal';
import { withStored } from '#domain/settings/public-settings';
import { ALL_SETTINGS } from '#domain/setup/all-settings';
import { watchedChanges } from '#domain/setup/announced-changes';
import {
  GUEST_MAILS_SETTING,
  type GuestMailsSetting,
} from '#domain/timed-mails/guest-mails-setting';
import { requireAdmin, type Caller, type Operation } from '../../shared/resolver';
import { requireVersion, transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';
import { announceChange } from './announce-change';
import { rememberSecrets } from './remember-secrets';

/** Keeps a row well below DynamoDB's 400 kB, whatever the characters. */
const MAX_LENGTH = 100_000;

function changesIn(settingValue: string): object {
  const unreadable = new Refusal('INVALID', 'Der Wert dieser Einstellung ist nicht lesbar.');
  if (settingValue.length > MAX_LENGTH)
    throw new Refusal('LIMIT', 'Diese Einstellung ist zu lang.');
  let changes: unknown;
  try {
    changes = JSON.parse(settingValue);
  } catch {
    throw unreadable;
  }
  if (typeof changes !== 'object' || changes === null || Array.isArray(changes)) throw unreadable;
  return changes;
}

async function store(
  tx: Transaction,
  model: 'BookingConfig' | 'PrivateSetting',
  settingKey: string,
  value: object,
  caller: Caller,
) {
  const stored = await tx.get(model, settingKey);
  const version = (stored?.version ?? 0) + 1;
  const saved = { settingKey, settingValue: JSON.stringify(value), version };
  const createdBy = stored?.createdBy ?? caller.userId;
  tx.put(model, { ...saved, id: settingKey, isActive: true, createdBy });
  return saved;
}

export const saveSetting: Operation<'saveSetting'> = async ({ input }, caller) => {
  const setting = ALL_SETTINGS.find(({ key }) => key === input.settingKey);
  if (!setting) throw new Refusal('NOT_FOUND', 'Diese Einstellung gibt es nicht.');
  if (!setting.isPublic) requireAdmin(caller);
  const model = setting.isPublic ? 'BookingConfig' : 'PrivateSetting';
  const changes = changesIn(input.settingValue);

  return transact(async (tx) => {
    const stored = await tx.get(model, setting.key);
    requireVersion(stored ?? {}, input.version);
    const before = withStored(setting.defaults, stored?.settingValue);
    const value = parseInput(setting.schema, withChanges(before, changes));
    const change = { key: setting.key, before, after: value };
    if (watchedChanges(change).length > 0) {
      requireAdmin(caller);
      await announceChange(tx, change, caller);
    }
    if (setting.key === GUEST_MAILS_SETTING.key)
      await rememberSecrets(tx, [before, value] as GuestMailsSetting[]);
    if (setting.processing) {
      await store(tx, 'BookingConfig', 'processing', setting.processing(value), caller);
    }
    return store(tx, model, setting.key, value, caller);
  });
};
