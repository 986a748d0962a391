import { a } from '@aws-amplify/backend';
import { BLACKOUT_REASON_LABELS } from '#domain/bookings/booking-values';
import { keysOf } from '#domain/keys-of';
import { adminCalls, READ_ONLY, staffCalls, staffReads } from '../rights';
import { servedBy } from '../served-by';

const optionalFields = () => ({
  reason: a.ref('BlackoutDayReason'),
  description: a.string(),
  allowDepartureOnStart: a.boolean(),
  allowArrivalOnEnd: a.boolean(),
});

export const blackoutSchema = {
  BlackoutDayReason: a.enum(keysOf(BLACKOUT_REASON_LABELS)),

  BlackoutDay: a
    .model({
      ...optionalFields(),
      startDate: a.date().required(),
      endDate: a.date().required(),
      version: a.integer().required(),
      createdBy: a.string(),
    })
    .disableOperations([...READ_ONLY])
    .authorization(staffReads),

  CreateBlackoutDay: a.customType({
    ...optionalFields(),
    startDate: a.date().required(),
    endDate: a.date().required(),
    requestId: a.string(),
    // Accepted, but set by the server.
    createdAt: a.datetime(),
    createdBy: a.string(),
  }),

  UpdateBlackoutDay: a.customType({
    ...optionalFields(),
    id: a.id().required(),
    version: a.integer(),
    startDate: a.date(),
    endDate: a.date(),
  }),

  DeleteBlackoutDay: a.customType({ id: a.id().required() }),

  createBlackoutDay: a
    .mutation()
    .arguments({ input: a.ref('CreateBlackoutDay').required() })
    .returns(a.ref('BlackoutDay'))
    .authorization(adminCalls)
    .handler(servedBy('bookings')),

  updateBlackoutDay: a
    .mutation()
    .arguments({ input: a.ref('UpdateBlackoutDay').required() })
    .returns(a.ref('BlackoutDay'))
    .authorization(staffCalls)
    .handler(servedBy('bookings')),

  deleteBlackoutDay: a
    .mutation()
    .arguments({ input: a.ref('DeleteBlackoutDay').required() })
    .returns(a.ref('BlackoutDay'))
    .authorization(adminCalls)
    .handler(servedBy('bookings')),
};
