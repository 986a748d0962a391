import { a } from '@aws-amplify/backend';
import { DAY_PARTS } from '#domain/availability/day-parts';
import { OCCUPANCY_KINDS } from '#domain/availability/occupancy';
import { adminReads, anyoneCalls, NO_OPERATIONS, staffCalls } from '../rights';
import { servedBy } from '../served-by';

export const availabilitySchema = {
  DayPart: a.enum(DAY_PARTS),
  OccupancyKind: a.enum(OCCUPANCY_KINDS),

  OccupancyEntry: a.customType({
    kind: a.ref('OccupancyKind').required(),
    ownerId: a.id().required(),
    from: a.integer().required(),
    to: a.integer().required(),
    expiresAt: a.datetime(),
    label: a.string(),
    echoOf: a.id().required().array(),
  }),

  /** Everything that holds a part of one year. The id is the year. */
  Occupancy: a
    .model({ entries: a.ref('OccupancyEntry').required().array().required() })
    .disableOperations([...NO_OPERATIONS])
    .authorization(adminReads),

  TakenRange: a.customType({
    fromDay: a.date().required(),
    fromPart: a.ref('DayPart').required(),
    toDay: a.date().required(),
    toPart: a.ref('DayPart').required(),
  }),

  Availability: a.customType({
    today: a.date().required(),
    taken: a.ref('TakenRange').required().array().required(),
  }),

  getAvailability: a
    .query()
    .arguments({ from: a.date(), to: a.date() })
    .returns(a.ref('Availability'))
    .authorization(anyoneCalls)
    .handler(servedBy('availability')),

  getOccupiedPeriods: a
    .query()
    .arguments({ from: a.date().required(), to: a.date().required() })
    .returns(a.ref('OccupancyEntry').required().array())
    .authorization(staffCalls)
    .handler(servedBy('bookings')),
};
