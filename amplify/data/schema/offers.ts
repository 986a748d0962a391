import { a } from '@aws-amplify/backend';
import { keysOf } from '#domain/keys-of';
import { LINK_ACTIONS, OFFER_OUTCOME_LABELS } from '#domain/offers/offer-values';
import { adminCalls, adminReads, NO_OPERATIONS, READ_ONLY } from '../rights';
import { servedBy } from '../served-by';

export const offerSchema = {
  OfferOutcome: a.enum(keysOf(OFFER_OUTCOME_LABELS)),
  GuestLinkAction: a.enum(LINK_ACTIONS),

  /** The id is the booking's, which also holds the price and, as `holdUntil`, the deadline. */
  Offer: a
    .model({
      message: a.string(),
      offeredAt: a.datetime().required(),
      /** Of the last `sendOffer`, so that a second click sends no second mail. */
      requestId: a.string(),
      /** Only where the server made it: it can be accepted until then, with or without a hold. */
      bookableUntil: a.datetime(),
      outcome: a.ref('OfferOutcome'),
      closedAt: a.datetime(),
      /** The terms, word for word, and the total that were accepted. */
      acceptedTerms: a.string(),
      acceptedTotal: a.float(),
      createdBy: a.string(),
    })
    .disableOperations([...READ_ONLY])
    .authorization(adminReads),

  /** One thing that happens once for a booking, such as a timed mail. */
  GuestStep: a.customType({
    key: a.string().required(),
    at: a.datetime().required(),
    /** Of its mail, where it has one. */
    state: a.ref('DeliveryState'),
  }),

  /** The id is the booking's. */
  GuestRecord: a
    .model({
      token: a.string(),
      /** Whom the link was made for; it ends when the booking passes to someone else. */
      contactId: a.id(),
      revokedAt: a.datetime(),
      steps: a.ref('GuestStep').required().array().required(),
    })
    .disableOperations([...READ_ONLY])
    .authorization(adminReads),

  /** The id is the token. */
  GuestLink: a
    .model({ bookingId: a.id().required() })
    .disableOperations([...NO_OPERATIONS])
    .authorization(adminReads),

  /** Names either a pending booking, or a contact and a stay. */
  SendOffer: a.customType({
    bookingId: a.id(),
    contactId: a.id(),
    checkInDate: a.date(),
    checkOutDate: a.date(),
    numberOfGuests: a.integer(),
    childAges: a.integer().required().array(),
    source: a.ref('BookingSource'),
    specialRequests: a.string(),
    agreedPrice: a.float(),
    resortTaxExemptGuests: a.integer(),
    validDays: a.integer(),
    message: a.string(),
    requestId: a.string(),
  }),

  CloseOffer: a.customType({
    bookingId: a.id().required(),
    outcome: a.ref('OfferOutcome').required(),
  }),

  SaveGuestLink: a.customType({
    bookingId: a.id().required(),
    action: a.ref('GuestLinkAction').required(),
    requestId: a.string(),
  }),

  GuestResult: a.customType({
    bookingId: a.id().required(),
    token: a.string(),
    /** What the host should know, such as a mail that could not be sent. */
    notices: a.string().required().array().required(),
  }),

  sendOffer: a
    .mutation()
    .arguments({ input: a.ref('SendOffer').required() })
    .returns(a.ref('GuestResult'))
    .authorization(adminCalls)
    .handler(servedBy('offers')),

  closeOffer: a
    .mutation()
    .arguments({ input: a.ref('CloseOffer').required() })
    .returns(a.ref('GuestResult'))
    .authorization(adminCalls)
    .handler(servedBy('offers')),

  saveGuestLink: a
    .mutation()
    .arguments({ input: a.ref('SaveGuestLink').required() })
    .returns(a.ref('GuestResult'))
    .authorization(adminCalls)
    .handler(servedBy('offers')),
};
