import { addDays, yearOf } from '#domain/days/day';
import { INVOICING, taxModeOn } from '#domain/invoices/invoicing-setting';
import { LIMITS } from '#domain/limits';
import { limitWarning, receiptsOutlook } from '#domain/reports/small-business';
import { ALL } from '../../../data/rows';
import { loadPrivateSetting } from '../../../shared/settings';
import { queryRows } from '../../../shared/tables';
import type { Asking } from './asking';

/** The warning that the small-business limit is near or passed, if it concerns the hosts. */
export async function smallBusiness({ today }: Asking) {
  if (taxModeOn(today, await loadPrivateSetting(INVOICING)) !== 'SMALL_BUSINESS') return null;
  const year = yearOf(today);
  const end = `${year}-12-31`;
  const key: ['listKey', string] = ['listKey', ALL];
  const [payments, open, stayed] = await Promise.all([
    queryRows('Payment', { index: 'byDate', key, between: ['paidOn', `${year - 1}-01-01`, end] }),
    queryRows('Booking', { index: 'byDueDate', key, between: ['nextDueOn', '0', end] }),
    // A portal pays out within a year of the stay.
    queryRows('Booking', {
      index: 'byDeparture',
      key,
      between: ['checkOutDate', `${year - 2}-01-01`, addDays(end, LIMITS.stayNights + 1)],
    }),
  ]);
  const paidOut = stayed.filter(({ commission, payoutPaidDate }) => commission && payoutPaidDate);
  const byId = new Map([...open, ...paidOut].map((booking) => [booking.id, booking]));
  return limitWarning(receiptsOutlook(payments, [...byId.values()], today)) ?? null;
}
