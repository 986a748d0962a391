import { a } from '@aws-amplify/backend';
import { adminCalls, anyoneReads, READ_ONLY, staffCalls, staffReads } from '../rights';
import { servedBy } from '../served-by';

const tariffFields = () => ({
  name: a.string().required(),
  description: a.string(),
  baseRatePerNight: a.float().required(),
  shortStayRatePerNight: a.float(),
  shortStayNights: a.integer(),
  extraPersonRate: a.float(),
  extraAdultRate: a.float(),
  cleaningFee: a.float(),
  minimumStay: a.integer(),
  maxGuests: a.integer(),
  /** 1 is Monday. None means any day. */
  arrivalDays: a.integer().required().array(),
  isActive: a.boolean(),
  validFrom: a.date().required(),
  validTo: a.date().required(),
  priority: a.integer(),
  isSpecialOffer: a.boolean(),
  version: a.integer(),
});

export const tariffSchema = {
  /** Bookings keep a copy of their prices, so deleting a tariff has no rule to keep. */
  PricingConfig: a
    .model({ ...tariffFields(), createdBy: a.string() })
    .disableOperations(['create', 'update', 'subscriptions'])
    .authorization((allow) => [
      ...anyoneReads(allow),
      allow.groups(['admin']).to(['read', 'delete']),
    ]),

  SavePricingConfig: a.customType({ ...tariffFields(), id: a.id(), requestId: a.string() }),

  savePricingConfig: a
    .mutation()
    .arguments({ input: a.ref('SavePricingConfig').required() })
    .returns(a.ref('PricingConfig'))
    .authorization(staffCalls)
    .handler(servedBy('settings')),

  PriceDays: a.customType({
    from: a.date().required(),
    to: a.date().required(),
    rate: a.float().required(),
    name: a.string(),
  }),

  /** Makes the nights from `from` to `to` cost `rate`. Answers with the number of tariffs written. */
  priceDays: a
    .mutation()
    .arguments({ input: a.ref('PriceDays').required() })
    .returns(a.integer())
    .authorization(adminCalls)
    .handler(servedBy('settings')),

  /** A gap that "Heute" no longer names. The gaps themselves follow from the occupancy. */
  SeenGap: a
    .model({ checkIn: a.date().required(), checkOut: a.date().required() })
    .disableOperations([...READ_ONLY])
    .authorization(staffReads),

  DismissGap: a.customType({ checkIn: a.date().required(), checkOut: a.date().required() }),

  dismissGap: a
    .mutation()
    .arguments({ input: a.ref('DismissGap').required() })
    .returns(a.ref('SeenGap'))
    .authorization(staffCalls)
    .handler(servedBy('settings')),
};
