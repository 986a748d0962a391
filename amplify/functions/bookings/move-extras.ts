import { serviceText } from '#domain/bookings/service-input';
import { followStay, type ExtrasChoice } from '#domain/offers/follow-stay';
import { Refusal } from '#domain/refusal';
import type { BookedStay } from '#domain/stays/booked-stay';
import type { BookingFile } from '../../shared/bookings/booking-file';
import type { Transaction } from '../../shared/transaction';

/** They change together with the booking, and a transaction holds 100 rows. */
const MOST_AT_ONCE = 80;

/** Writes the extras for a stay's new dates. The caller stores the booking with the file returned. */
export async function moveExtras(
  tx: Transaction,
  file: BookingFile,
  after: BookedStay,
  choice: ExtrasChoice,
): Promise<{ file: BookingFile; summary: string }> {
  const itemIds = new Set(file.services.map(({ serviceItemId }) => serviceItemId));
  const items = await tx.getAll('ServiceItem', [...itemIds]);
  const { moved, dropped } = followStay(
    file.services,
    { before: file.booking, after, items },
    choice,
  );
  if (moved.length + dropped.length > MOST_AT_ONCE) {
    throw new Refusal(
      'LIMIT',
      `Mehr als ${MOST_AT_ONCE} Extras lassen sich nicht auf einmal ändern. Bitte lassen Sie sie vorerst stehen.`,
    );
  }
  for (const service of moved)
    tx.put('BookingService', { ...service, version: service.version + 1 });
  for (const { id } of dropped) await tx.delete('BookingService', id);

  const summary = [
    'Buchung geändert',
    moved.length > 0 && 'Extras mitverschoben',
    dropped.length > 0 && `entfallen: ${dropped.map(serviceText).join(', ')}`,
  ];
  const services = await tx.getAll('BookingService', file.booking.serviceIds);
  return { file: { ...file, services }, summary: summary.filter(Boolean).join('; ') };
}
