import { a } from '@aws-amplify/backend';
import { BALANCE_LABELS } from '#domain/bookings/balance';
import { BOOKING_VIEW_LABELS } from '#domain/bookings/booking-list';
import { keysOf } from '#domain/keys-of';
import { adminReads, NO_OPERATIONS, staffCalls } from '../rights';
import { servedBy } from '../served-by';

const listArguments = () => ({
  search: a.string(),
  limit: a.integer(),
  /** Reads a fixed amount, for a quick start. Where that is not all, there are no `totals`. */
  glance: a.boolean(),
});

export const listSchema = {
  StatusCount: a.customType({ status: a.string().required(), count: a.integer().required() }),

  ListTotals: a.customType({
    matches: a.integer().required(),
    /** This and the rest count every record, whatever the search and filter. */
    all: a.integer().required(),
    byStatus: a.ref('StatusCount').required().array().required(),
    /** Of bookings, in euros. */
    revenue: a.float(),
  }),

  ListedContact: a.customType({
    id: a.id().required(),
    firstName: a.string().required(),
    lastName: a.string().required(),
    email: a.string(),
    phone: a.string(),
    status: a.ref('ContactStatus').required(),
    source: a.ref('ContactSource').required(),
    communicationPreference: a.ref('ContactCommunicationPreference'),
    deletingSince: a.datetime(),
    updatedAt: a.datetime().required(),
    /** By the caller. */
    unread: a.integer().required(),
  }),

  FoundContacts: a.customType({
    rows: a.ref('ListedContact').required().array().required(),
    totals: a.ref('ListTotals'),
    lacksReadState: a.boolean().required(),
  }),

  findContacts: a
    .query()
    .arguments({
      ...listArguments(),
      /** Status groups, or "all". None means the contacts that are current or need attention. */
      filter: a.string().required().array(),
    })
    .returns(a.ref('FoundContacts'))
    .authorization(staffCalls)
    .handler(servedBy('lists')),

  /** The contact that mail from this address goes to. */
  getContactByAddress: a
    .query()
    .arguments({ address: a.string().required() })
    .returns(a.ref('Contact'))
    .authorization(staffCalls)
    .handler(servedBy('lists')),

  BookingView: a.enum(keysOf(BOOKING_VIEW_LABELS)),
  BalanceKind: a.enum(keysOf(BALANCE_LABELS)),
  Balance: a.customType({ kind: a.ref('BalanceKind').required(), cents: a.integer().required() }),

  ListedBooking: a.customType({
    id: a.id().required(),
    guest: a.string().required(),
    lastName: a.string(),
    email: a.string(),
    checkInDate: a.date().required(),
    checkOutDate: a.date().required(),
    numberOfGuests: a.integer().required(),
    status: a.ref('BookingStatus').required(),
    holdUntil: a.datetime(),
    totalPrice: a.float(),
    cancellationFee: a.float(),
    balance: a.ref('Balance'),
  }),

  FoundBookings: a.customType({
    rows: a.ref('ListedBooking').required().array().required(),
    totals: a.ref('ListTotals'),
  }),

  findBookings: a
    .query()
    .arguments({
      ...listArguments(),
      view: a.ref('BookingView'),
      status: a.ref('BookingStatus'),
    })
    .returns(a.ref('FoundBookings'))
    .authorization(staffCalls)
    .handler(servedBy('lists')),

  /** Those that touch a day of the twelve months that begin with `from`. */
  getBookingsOfYear: a
    .query()
    .arguments({ from: a.date().required() })
    .returns(a.ref('ListedBooking').required().array())
    .authorization(staffCalls)
    .handler(servedBy('lists')),

  MessageOwner: a.customType({
    firstName: a.string().required(),
    lastName: a.string().required(),
    version: a.integer().required(),
    communicationCount: a.integer(),
    bookingIds: a.id().required().array().required(),
  }),

  ListedMessage: a.customType({
    id: a.id().required(),
    type: a.ref('ContactCommunicationType').required(),
    direction: a.ref('Direction').required(),
    createdAt: a.datetime().required(),
    subject: a.string(),
    excerpt: a.string().required(),
    senderName: a.string(),
    emailFrom: a.string(),
    emailTo: a.string(),
    ownerName: a.string(),
    isPersonal: a.boolean(),
    contactId: a.id(),
    contact: a.ref('MessageOwner'),
    createdContact: a.boolean(),
    hasAttachments: a.boolean(),
    deliveryState: a.ref('DeliveryState'),
    mailProblem: a.ref('MailProblem'),
    recommendedAction: a.ref('RecommendedAction'),
  }),

  FoundMessages: a.customType({
    rows: a.ref('ListedMessage').required().array().required(),
    /** The `until` with which the search goes on. Even an answer without rows may have one. */
    next: a.datetime(),
  }),

  findMessages: a
    .query()
    .arguments({
      search: a.string().required(),
      direction: a.ref('Direction'),
      onlyMails: a.boolean(),
      until: a.datetime(),
    })
    .returns(a.ref('FoundMessages'))
    .authorization(staffCalls)
    .handler(servedBy('lists')),

  /** Tells which words the messages last changed between `from` and `to` do not hold. */
  MessageSieve: a
    .model({
      direction: a.ref('Direction').required(),
      from: a.datetime().required(),
      to: a.datetime().required(),
      base64: a.string().required(),
    })
    .disableOperations([...NO_OPERATIONS])
    .authorization(adminReads),
};
