import { a } from '@aws-amplify/backend';
import { keysOf } from '../../../domain/keys-of';
import { TAX_CLASS_LABELS } from '../../../domain/services/service-values';
import { anyoneReads, READ_ONLY } from '../rights';

export const serviceSchema = {
  TaxClass: a.enum(keysOf(TAX_CLASS_LABELS)),

  ServiceCategory: a
    .model({
      name: a.string().required(),
      description: a.string(),
      /** Tells the public site where the standard categories belong. */
      code: a.string(),
      isActive: a.boolean(),
      displayOrder: a.integer(),
      version: a.integer(),
      createdBy: a.string(),
      serviceItems: a.hasMany('ServiceItem', 'categoryId'),
    })
    .disableOperations([...READ_ONLY])
    .authorization(anyoneReads),

  ServiceItem: a
    .model({
      categoryId: a.id().required(),
      category: a.belongsTo('ServiceCategory', 'categoryId'),
      name: a.string().required(),
      description: a.string(),
      /** Lets the public site find a standard item whatever the hosts call it. */
      code: a.string(),
      basePrice: a.float().required(),
      unit: a.string().required(),
      taxClass: a.ref('TaxClass'),
      isActive: a.boolean(),
      displayOrder: a.integer(),
      guestCanOrder: a.boolean(),
      /** Ordered by `orderByTime`, this many days before the day on which it is wanted. */
      orderDaysBefore: a.integer(),
      orderByTime: a.string(),
      /** 1 for Monday to 7 for Sunday; none means every day. */
      weekdays: a.integer().required().array(),
      servedFrom: a.string(),
      servedUntil: a.string(),
      version: a.integer(),
      createdBy: a.string(),
      bookingServices: a.hasMany('BookingService', 'serviceItemId'),
    })
    .disableOperations([...READ_ONLY])
    .authorization(anyoneReads),
};
