import { HOSTS_EXPORT } from '#domain/calendars/calendar-values';
import { newToken } from '../../shared/ids';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import { requireFeed } from './require-feed';

/** Either way the old address stops working; `enabled` makes a new one. */
export const saveCalendarExport: Operation<'saveCalendarExport'> = ({ input: { id, enabled } }) =>
  transact(async (tx) => {
    if (id !== HOSTS_EXPORT) requireFeed(await tx.guard('CalendarFeed', id));
    await tx.get('CalendarExport', id);
    return tx.put('CalendarExport', { id, token: enabled ? newToken() : null, served: [] });
  });
