import { CLEANER_LINK } from '#domain/arrival/cleaning-plan';
import { newLinkToken } from '../../shared/ids';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';

export const saveCleanerLink: Operation<'saveCleanerLink'> = ({ enabled }, caller) =>
  transact(async (tx) => {
    const { key } = CLEANER_LINK;
    const stored = await tx.get('PrivateSetting', key);
    const token = enabled ? newLinkToken() : '';
    tx.put('PrivateSetting', {
      id: key,
      settingKey: key,
      settingValue: JSON.stringify({ token }),
      isActive: true,
      version: (stored?.version ?? 0) + 1,
      createdBy: caller.userId,
    });
    return token;
  });
