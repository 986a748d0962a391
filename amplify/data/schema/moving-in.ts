import { a } from '@aws-amplify/backend';
import { adminCalls, adminReads, NO_OPERATIONS } from '../rights';
import { servedBy } from '../served-by';

const stayDates = () => ({ checkInDate: a.date().required(), checkOutDate: a.date().required() });

const person = () => ({
  firstName: a.string().required(),
  lastName: a.string().required(),
  email: a.string(),
  phone: a.string(),
  company: a.string(),
  street: a.string(),
  postalCode: a.string(),
  city: a.string(),
  country: a.string(),
  notes: a.string(),
});

export const movingInSchema = {
  /** The id is a hash of what the file says, so the same file continues its run. */
  ImportRun: a
    .model({
      fileName: a.string().required(),
      /** Its steps have the ids `<id>/1` to `<id>/<stepCount>`. */
      stepCount: a.integer().required(),
      /** The rows that its last request said were still to come. */
      remaining: a.integer().required(),
      /** What an undo that is under way has left in place. */
      keptCount: a.integer(),
      createdAt: a.datetime().required(),
    })
    .disableOperations([...NO_OPERATIONS])
    .authorization(adminReads),

  /** What one row of a file did, for undoing it. It names nobody. */
  ImportStep: a
    .model({
      contactId: a.id().required(),
      madeContact: a.boolean().required(),
      /** The details that a known contact lacked. */
      filledFields: a.string().required().array().required(),
      /** Of the contact's details as this step left them. */
      detailsHash: a.string().required(),
      statusBefore: a.ref('ContactStatus').required(),
      statusAfter: a.ref('ContactStatus').required(),
      bookingId: a.id(),
      /** As the file had them, by which it finds a booking that was moved since. */
      checkInDate: a.date(),
      checkOutDate: a.date(),
    })
    .disableOperations([...NO_OPERATIONS])
    .authorization(adminReads),

  ImportGuest: a.customType({
    ...person(),
    status: a.ref('ContactStatus'),
    source: a.ref('ContactSource'),
  }),

  /** Amounts are euros. */
  ImportStay: a.customType({
    ...stayDates(),
    numberOfGuests: a.integer().required(),
    childAges: a.integer().required().array().required(),
    status: a.ref('BookingStatus').required(),
    source: a.ref('BookingSource').required(),
    confirmedOn: a.date(),
    cancelledOn: a.date(),
    /** Without `extras`. */
    price: a.float(),
    extras: a.float(),
    commission: a.float(),
    cancellationFee: a.float(),
    resortTax: a.float(),
    resortTaxPaid: a.float(),
    /** Wins over `paid`. */
    isPaid: a.boolean().required(),
    paid: a.float(),
    paidOn: a.date(),
    notes: a.string(),
    specialRequests: a.string(),
    importedStayId: a.id(),
  }),

  ImportRow: a.customType({
    line: a.integer().required(),
    /** The guest's first line in the file, from which a new contact's id is derived. */
    guestLine: a.integer().required(),
    contactId: a.id(),
    guest: a.ref('ImportGuest').required(),
    stay: a.ref('ImportStay'),
  }),

  ImportRows: a.customType({
    runId: a.id().required(),
    fileName: a.string().required(),
    rows: a.ref('ImportRow').required().array().required(),
    remaining: a.integer().required(),
    /** Coming stays get the timed mails. Left out, all stays are muted. */
    sendsMails: a.boolean(),
  }),

  RefusedRow: a.customType({ line: a.integer().required(), reason: a.string().required() }),

  KnownContact: a.customType({
    id: a.id().required(),
    ...person(),
    otherEmails: a.string().required().array(),
  }),

  KnownBooking: a.customType({
    id: a.id().required(),
    contactId: a.id().required(),
    ...stayDates(),
    status: a.ref('BookingStatus').required(),
    /** `checkIn/checkOut` in the file that it came from. */
    importedAs: a.string(),
  }),

  KnownPortalStay: a.customType({
    id: a.id().required(),
    ...stayDates(),
    source: a.ref('BookingSource').required(),
    /** The entries that give way with it. */
    repeatedBy: a.id().required().array().required(),
  }),

  KnownPeriod: a.customType({
    ownerId: a.id().required(),
    description: a.string().required(),
    from: a.integer().required(),
    to: a.integer().required(),
  }),

  ImportBasis: a.customType({
    contacts: a.ref('KnownContact').required().array().required(),
    bookings: a.ref('KnownBooking').required().array().required(),
    portalStays: a.ref('KnownPortalStay').required().array().required(),
    taken: a.ref('KnownPeriod').required().array().required(),
  }),

  PastImport: a.customType({
    id: a.id().required(),
    fileName: a.string().required(),
    stepCount: a.integer().required(),
    remaining: a.integer().required(),
    keptCount: a.integer(),
    createdAt: a.datetime().required(),
  }),

  UndoProgress: a.customType({
    stepCount: a.integer().required(),
    keptCount: a.integer().required(),
  }),

  /** What is on record, for the browser to compare a file with. */
  getImportBasis: a
    .query()
    .returns(a.ref('ImportBasis'))
    .authorization(adminCalls)
    .handler(servedBy('bookings')),

  getPastImports: a
    .query()
    .returns(a.ref('PastImport').required().array())
    .authorization(adminCalls)
    .handler(servedBy('bookings')),

  /** Stores each row by itself, and answers with those that it could not. */
  importRows: a
    .mutation()
    .arguments({ input: a.ref('ImportRows').required() })
    .returns(a.ref('RefusedRow').required().array())
    .authorization(adminCalls)
    .handler(servedBy('bookings')),

  /** Undoes the last few steps. Repeat it until none is left. */
  undoImport: a
    .mutation()
    .arguments({ runId: a.id().required() })
    .returns(a.ref('UndoProgress'))
    .authorization(adminCalls)
    .handler(servedBy('bookings')),
};
