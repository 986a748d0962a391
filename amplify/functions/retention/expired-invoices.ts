import { berlinDay } from '#domain/days/berlin-time';
import type { Day } from '#domain/days/day';
import { expiredYears, invoiceTitle, keptUntil } from '#domain/invoices/issued-invoices';
import { actorOf, type Actor } from '../../shared/actors';
import { openBooking } from '../../shared/bookings/booking-file';
import { storeBooking } from '../../shared/bookings/store-booking';
import { deleteFiles, listFiles } from '../../shared/files';
import { inBatches } from '../../shared/in-batches';
import {
  invoiceCounter,
  invoicesKept,
  PASSING_INVOICE_FILES,
} from '../../shared/invoices/invoice-keys';
import type { Operation } from '../../shared/resolver';
import { allRows, getRows } from '../../shared/tables';
import { deleteRows, transact } from '../../shared/transact';

/** An invoice and its correction explain each other, so they go together, with the later one. */
function removeInvoicesOf(bookingId: string, today: Day, actor: Actor): Promise<number> {
  return transact(async (tx) => {
    const file = await openBooking(tx, bookingId);
    const invoices = await tx.getAll('Invoice', file.booking.invoiceIds);
    if (invoices.length === 0 || invoices.some((invoice) => keptUntil(invoice) >= today)) return 0;
    // Files first: only its record knows of a file, and a missing one is made again from it.
    await deleteFiles(invoices.map(({ s3Key }) => s3Key));
    for (const { id } of invoices) await tx.delete('Invoice', id);
    const booking = { ...file.booking, invoiceIds: [], invoiceMails: null };
    const summary = `${invoices.map(invoiceTitle).join(', ')} nach der Aufbewahrungsfrist entfernt`;
    await storeBooking(tx, file.booking, { ...file, booking }, actor, summary);
    return invoices.length;
  });
}

export const settleExpiredInvoices: Operation<'settleExpiredInvoices'> = async (
  { remove },
  caller,
) => {
  const today = berlinDay(new Date());
  if (!remove) {
    const id = invoicesKept(today);
    await transact(async (tx) => (await tx.get('Claim', id)) ?? tx.put('Claim', { id }));
    return 0;
  }
  const [actor, invoices] = await Promise.all([actorOf(caller), allRows('Invoice')]);
  const expired = invoices.filter((invoice) => keptUntil(invoice) < today);
  let removed = 0;
  for (const batch of inBatches([...new Set(expired.map(({ bookingId }) => bookingId))], 10)) {
    const counts = await Promise.all(batch.map((id) => removeInvoicesOf(id, today, actor)));
    removed += counts.reduce((sum, count) => sum + count, 0);
  }
  await deleteFiles(await listFiles(PASSING_INVOICE_FILES));
  const counters = await getRows('Counter', expiredYears(today).map(invoiceCounter));
  await deleteRows(
    'Counter',
    counters.map(({ id }) => id),
  );
  return removed;
};
