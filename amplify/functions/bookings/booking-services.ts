import { serviceChangesSchema, serviceOrderSchema } from '#domain/bookings/service-input';
import { namedFields, parseInput } from '#domain/input/parse-input';
import { Refusal } from '#domain/refusal';
import { actorOf } from '../../shared/actors';
import { openBooking } from '../../shared/bookings/booking-file';
import { addService, putService, removeService } from '../../shared/bookings/booking-services';
import { idForRequest, idFrom } from '../../shared/ids';
import type { Operation } from '../../shared/resolver';
import { requireVersion, transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';

async function openService(tx: Transaction, id: string) {
  const service = await tx.get('BookingService', id);
  if (!service) throw new Refusal('NOT_FOUND', 'Dieses Extra gibt es nicht mehr.');
  return { service, file: await openBooking(tx, service.bookingId) };
}

export const createBookingService: Operation<'createBookingService'> = async (
  { input },
  caller,
) => {
  const { serviceDates, ...values } = parseInput(serviceOrderSchema, input);
  const id = idForRequest(`service/${input.bookingId}`, values.requestId);
  const actor = await actorOf(caller);
  return transact(async (tx) => {
    const file = await openBooking(tx, input.bookingId);
    const addedBefore = file.services.find((service) => service.id === id);
    if (addedBefore) return addedBefore;
    const [serviceDate, ...furtherDays] = serviceDates ?? [values.serviceDate];
    const first = await addService(tx, file, { ...values, id, serviceDate }, actor);
    for (const day of furtherDays) {
      const further = { ...values, id: idFrom(id, String(day)), serviceDate: day };
      await addService(tx, await openBooking(tx, input.bookingId), further, actor);
    }
    return first;
  });
};

export const updateBookingService: Operation<'updateBookingService'> = async (
  { input },
  caller,
) => {
  const changes = namedFields(parseInput(serviceChangesSchema, input));
  const actor = await actorOf(caller);
  return transact(async (tx) => {
    const { service, file } = await openService(tx, input.id);
    requireVersion(service, input.version);
    const quantity = changes.quantity ?? service.quantity;
    return putService(tx, file, { ...service, ...changes, quantity }, actor);
  });
};

export const deleteBookingService: Operation<'deleteBookingService'> = async (
  { input },
  caller,
) => {
  const actor = await actorOf(caller);
  return transact(async (tx) => {
    const { service, file } = await openService(tx, input.id);
    await removeService(tx, file, service, actor);
    return service;
  });
};
