import { a } from '@aws-amplify/backend';
import { anyoneCalls, READ_ONLY, staffCalls, staffReads } from '../rights';
import { servedBy } from '../served-by';

export const bookingRequestSchema = {
  /** A wish to book at once. The id is that of the booking which opening its link makes. */
  BookingRequest: a
    .model({
      contactId: a.id().required(),
      // As typed, by anyone. They overwrite nothing in a known contact.
      firstName: a.string().required(),
      lastName: a.string().required(),
      email: a.string().required(),
      checkInDate: a.date().required(),
      checkOutDate: a.date().required(),
      numberOfGuests: a.integer().required(),
      childAges: a.integer().required().array().required(),
      shownTotalCents: a.integer(),
      expiresAt: a.datetime().required(),
      openedAt: a.datetime(),
      /** When it goes to the hosts as an enquiry, unless it is finished by then. */
      handOverAt: a.datetime(),
      enquiredAt: a.datetime(),
      /** What its link says in place of an offer. */
      answer: a.string(),
      /** Set from the booking until the hosts have seen it, so that its index is what "Heute" shows. */
      unseenSince: a.datetime(),
      listKey: a.string().required(),
      createdAt: a.datetime().required(),
    })
    .secondaryIndexes((index) => [
      index('listKey').sortKeys(['unseenSince']).name('unseen').queryField('unseenInstantBookings'),
    ])
    .disableOperations([...READ_ONLY])
    .authorization(staffReads),

  // Plain strings, so that the function can answer a mistake in German.
  RequestBooking: a.customType({
    firstName: a.string().required(),
    lastName: a.string().required(),
    email: a.string().required(),
    checkInDate: a.string().required(),
    checkOutDate: a.string().required(),
    numberOfGuests: a.integer().required(),
    childAges: a.integer().required().array(),
    /** The total that the calendar showed. The offer points out another. */
    shownTotalCents: a.integer(),
    /** The honeypot: hidden from people, filled in by robots. */
    website: a.string(),
  }),

  RequestBookingResult: a.customType({
    linkSent: a.boolean().required(),
    /** Otherwise: why the request has become an enquiry. */
    answer: a.string(),
  }),

  requestBooking: a
    .mutation()
    .arguments({ input: a.ref('RequestBooking').required() })
    .returns(a.ref('RequestBookingResult'))
    .authorization(anyoneCalls)
    .handler(servedBy('enquiries')),

  /** Takes a booking that was made at once out of "Heute". */
  markBookingSeen: a
    .mutation()
    .arguments({ id: a.id().required() })
    .returns(a.boolean())
    .authorization(staffCalls)
    .handler(servedBy('bookings')),
};
