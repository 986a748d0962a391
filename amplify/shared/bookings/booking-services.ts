import { isOutsideStay, serviceText, type NewService } from '#domain/bookings/service-input';
import { toCents, toEuros } from '#domain/money/cents';
import { Refusal } from '#domain/refusal';
import { ALL, type NewRow, type Row } from '../../data/rows';
import type { Actor } from '../actors';
import type { Transaction } from '../transaction';
import type { BookingFile } from './booking-file';
import { storeBooking } from './store-booking';

type Service = Row<'BookingService'>;

/** Bounds the booking's own record, which lists its services. */
const MOST_SERVICES = 1000;

/** Stores a new or changed service, and the booking's totals with it. */
export async function putService(
  tx: Transaction,
  file: BookingFile,
  values: Omit<NewRow<'BookingService'>, 'totalPrice' | 'version'>,
  actor: Actor,
): Promise<Service> {
  const previous = file.services.find(({ id }) => id === values.id);
  if (
    values.serviceDate !== previous?.serviceDate &&
    isOutsideStay(values.serviceDate, file.booking)
  ) {
    throw new Refusal('INVALID', 'Das Datum liegt außerhalb des Aufenthalts.');
  }
  const totalPrice = toEuros(toCents(values.unitPrice) * values.quantity);
  const version = (previous?.version ?? 0) + 1;
  const service = tx.put('BookingService', { ...values, totalPrice, version });
  const services = [...file.services.filter((other) => other !== previous), service];
  const summary = `Extra ${previous ? 'geändert' : 'hinzugefügt'}: ${serviceText(service)}`;
  await storeBooking(tx, file.booking, { ...file, services }, actor, summary);
  return service;
}

export async function addService(
  tx: Transaction,
  file: BookingFile,
  { requestId, ...input }: NewService & { id: string },
  actor: Actor,
): Promise<Service> {
  const item = await tx.get('ServiceItem', input.serviceItemId);
  if (!item?.isActive) throw new Refusal('NOT_FOUND', 'Dieser Service wird nicht mehr angeboten.');
  if (file.services.length >= MOST_SERVICES) {
    throw new Refusal('LIMIT', `Eine Buchung kann höchstens ${MOST_SERVICES} Extras haben.`);
  }
  const values = {
    ...input,
    bookingId: file.booking.id,
    name: item.name,
    unit: item.unit,
    taxClass: item.taxClass ?? 'STANDARD',
    unitPrice: input.unitPrice ?? item.basePrice,
    quantity: input.quantity ?? 1,
    dateAdded: tx.now.toISOString(),
    addedBy: actor.id,
    listKey: ALL,
  };
  return putService(tx, file, values, actor);
}

export async function removeService(
  tx: Transaction,
  file: BookingFile,
  service: Service,
  actor: Actor,
): Promise<void> {
  await tx.delete('BookingService', service.id);
  const services = file.services.filter(({ id }) => id !== service.id);
  await storeBooking(
    tx,
    file.booking,
    { ...file, services },
    actor,
    `Extra entfernt: ${serviceText(service)}`,
  );
}
