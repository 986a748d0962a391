import { a } from '@aws-amplify/backend';
import { keysOf } from '#domain/keys-of';
import { TAX_CLASS_LABELS } from '#domain/services/service-values';
import { anyoneReads, READ_ONLY, staffCalls } from '../rights';
import { servedBy } from '../served-by';

const entryFields = () => ({
  name: a.string().required(),
  description: a.string(),
  isActive: a.boolean(),
  displayOrder: a.integer(),
  version: a.integer(),
});

const itemFields = () => ({
  ...entryFields(),
  categoryId: a.id().required(),
  basePrice: a.float().required(),
  unit: a.string().required(),
  taxClass: a.ref('TaxClass'),
  guestCanOrder: a.boolean(),
  /** Ordered by `orderByTime`, this many days before the day on which it is wanted. */
  orderDaysBefore: a.integer(),
  orderByTime: a.string(),
  /** 1 for Monday to 7 for Sunday; none means every day. */
  weekdays: a.integer().required().array(),
  servedFrom: a.string(),
  servedUntil: a.string(),
});

export const serviceSchema = {
  TaxClass: a.enum(keysOf(TAX_CLASS_LABELS)),

  ServiceCategory: a
    .model({
      ...entryFields(),
      /** Tells the public site where the standard categories belong. */
      code: a.string(),
      createdBy: a.string(),
      serviceItems: a.hasMany('ServiceItem', 'categoryId'),
    })
    .disableOperations([...READ_ONLY])
    .authorization(anyoneReads),

  /** Bookings keep a copy of what was ordered, so deleting an item has no rule to keep. */
  ServiceItem: a
    .model({
      ...itemFields(),
      category: a.belongsTo('ServiceCategory', 'categoryId'),
      /** Lets the public site find a standard item whatever the hosts call it. */
      code: a.string(),
      createdBy: a.string(),
      bookingServices: a.hasMany('BookingService', 'serviceItemId'),
    })
    .disableOperations(['create', 'update', 'subscriptions'])
    .authorization((allow) => [
      ...anyoneReads(allow),
      allow.groups(['admin']).to(['read', 'delete']),
    ]),

  SaveServiceCategory: a.customType({ ...entryFields(), id: a.id(), requestId: a.string() }),
  SaveServiceItem: a.customType({ ...itemFields(), id: a.id(), requestId: a.string() }),

  saveServiceCategory: a
    .mutation()
    .arguments({ input: a.ref('SaveServiceCategory').required() })
    .returns(a.ref('ServiceCategory'))
    .authorization(staffCalls)
    .handler(servedBy('settings')),

  saveServiceItem: a
    .mutation()
    .arguments({ input: a.ref('SaveServiceItem').required() })
    .returns(a.ref('ServiceItem'))
    .authorization(staffCalls)
    .handler(servedBy('settings')),
};
