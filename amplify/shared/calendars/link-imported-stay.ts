import { spanOf, type ImportedStay } from '#domain/calendars/imported-stay';
import { Refusal } from '#domain/refusal';
import { occupancyIn } from '../occupancy';
import type { Transaction } from '../transaction';
import { storeStay } from './store-stay';

/** Of the stays over the same days: another feed's view of this one, or a block. */
export const isRepetition = (other: ImportedStay, stay: ImportedStay): boolean =>
  other.kind === 'BLOCK' || other.echoOf.includes(stay.id) || stay.echoOf.includes(other.id);

async function repetitionsOf(tx: Transaction, stay: ImportedStay): Promise<ImportedStay[]> {
  const ids = (await occupancyIn(tx, spanOf(stay)))
    .filter(({ kind, ownerId }) => kind === 'IMPORTED' && ownerId !== stay.id)
    .map(({ ownerId }) => ownerId);
  return (await tx.getAll('ImportedStay', ids)).filter((other) => isRepetition(other, stay));
}

/** Makes a portal stay give way to the booking that takes it over. Call it before checking conflicts. */
export async function linkImportedStay(
  tx: Transaction,
  stayId: string,
  bookingId: string,
): Promise<void> {
  const stay = await tx.get('ImportedStay', stayId);
  if (!stay || stay.cancelledAt) {
    throw new Refusal('NOT_FOUND', 'Dieser Aufenthalt steht nicht mehr im Kalender des Portals.');
  }
  if (stay.bookingId && stay.bookingId !== bookingId) {
    throw new Refusal('DUPLICATE', 'Dieser Aufenthalt wurde bereits als Buchung übernommen.');
  }
  if (stay.kind === 'ECHO') {
    throw new Refusal(
      'INVALID',
      'Dieser Eintrag spiegelt nur eine andere Belegung. Bitte übernehmen Sie das Original.',
    );
  }
  for (const other of await repetitionsOf(tx, stay)) {
    await storeStay(tx, { ...other, echoOf: [...new Set([...other.echoOf, bookingId])] });
  }
  await storeStay(tx, { ...stay, bookingId });
}

/** Once its booking is deleted, the stay can be taken over again. */
export async function unlinkImportedStay(
  tx: Transaction,
  stayId: string,
  bookingId: string,
): Promise<void> {
  const stay = await tx.get('ImportedStay', stayId);
  if (stay?.bookingId !== bookingId) return;
  for (const other of await repetitionsOf(tx, stay)) {
    await storeStay(tx, { ...other, echoOf: other.echoOf.filter((id) => id !== bookingId) });
  }
  // The portal's words may name a guest who is being erased. A feed that still has them restores them.
  await storeStay(tx, { ...stay, bookingId: null, summary: '', description: '' });
}
