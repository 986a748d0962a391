import { a } from '@aws-amplify/backend';
import { adminCalls, READ_ONLY, staffCalls, staffReads } from '../rights';
import { servedBy } from '../served-by';

const servingFields = () => ({
  /** HH:MM */
  serviceTime: a.string(),
  /** Allergies and wishes. Unlike `notes`, the guest sees it. */
  dietNote: a.string(),
});

export const bookingServiceSchema = {
  BookingService: a
    .model({
      bookingId: a.id().required(),
      booking: a.belongsTo('Booking', 'bookingId'),
      serviceItemId: a.id().required(),
      serviceItem: a.belongsTo('ServiceItem', 'serviceItemId'),
      // Copied from the service item, which may change or go.
      name: a.string().required(),
      unit: a.string().required(),
      taxClass: a.ref('TaxClass').required(),
      unitPrice: a.float().required(),
      quantity: a.integer().required(),
      totalPrice: a.float().required(),
      /** The day on which it is wanted. */
      serviceDate: a.date(),
      ...servingFields(),
      dateAdded: a.datetime().required(),
      notes: a.string(),
      addedBy: a.string(),
      version: a.integer().required(),
      listKey: a.string().required(),
      createdAt: a.datetime().required(),
    })
    .secondaryIndexes((index) => [
      index('bookingId').sortKeys(['createdAt']).name('byBooking').queryField('servicesByBooking'),
      index('listKey').sortKeys(['serviceDate']).name('byDate').queryField('servicesByDate'),
    ])
    .disableOperations([...READ_ONLY])
    .authorization(staffReads),

  CreateBookingService: a.customType({
    bookingId: a.id().required(),
    serviceItemId: a.id().required(),
    quantity: a.integer(),
    serviceDate: a.date(),
    ...servingFields(),
    notes: a.string(),
    /** Instead of `serviceDate`: one row for each day, all or none. The first is returned. */
    serviceDates: a.date().required().array(),
    /** The service item's price unless given. */
    unitPrice: a.float(),
    requestId: a.string(),
    // Accepted, but set by the server.
    totalPrice: a.float(),
    dateAdded: a.string(),
    addedBy: a.string(),
    createdAt: a.datetime(),
  }),

  UpdateBookingService: a.customType({
    id: a.id().required(),
    quantity: a.integer(),
    serviceDate: a.date(),
    ...servingFields(),
    notes: a.string(),
    version: a.integer(),
  }),

  DeleteBookingService: a.customType({ id: a.id().required() }),

  createBookingService: a
    .mutation()
    .arguments({ input: a.ref('CreateBookingService').required() })
    .returns(a.ref('BookingService'))
    .authorization(adminCalls)
    .handler(servedBy('bookings')),

  updateBookingService: a
    .mutation()
    .arguments({ input: a.ref('UpdateBookingService').required() })
    .returns(a.ref('BookingService'))
    .authorization(staffCalls)
    .handler(servedBy('bookings')),

  deleteBookingService: a
    .mutation()
    .arguments({ input: a.ref('DeleteBookingService').required() })
    .returns(a.ref('BookingService'))
    .authorization(adminCalls)
    .handler(servedBy('bookings')),
};
