import { a } from '@aws-amplify/backend';
import { BOOKING_SOURCE_LABELS, BOOKING_STATUS_LABELS } from '#domain/bookings/booking-values';
import { keysOf } from '#domain/keys-of';
import { DISCOUNT_TYPES } from '#domain/pricing/discount';
import { PRICE_LINE_KINDS } from '#domain/pricing/price-lines';
import { BOOKING_OUTLINE } from '../list-indexes';
import { READ_ONLY, staffReads } from '../rights';

export const bookingSchema = {
  BookingStatus: a.enum(keysOf(BOOKING_STATUS_LABELS)),
  BookingSource: a.enum(keysOf(BOOKING_SOURCE_LABELS)),
  DiscountType: a.enum(DISCOUNT_TYPES),
  PriceLineKind: a.enum(PRICE_LINE_KINDS),

  PriceLine: a.customType({
    kind: a.ref('PriceLineKind').required(),
    label: a.string().required(),
    quantity: a.integer().required(),
    unitCents: a.integer().required(),
  }),

  AutomaticDiscount: a.customType({ percent: a.float().required(), reason: a.string().required() }),

  CancellationStep: a.customType({
    fromDays: a.integer().required(),
    percent: a.float().required(),
  }),

  ResortTaxChange: a.customType({
    from: a.date().required(),
    highRate: a.float().required(),
    lowRate: a.float().required(),
  }),

  ResortTaxRule: a.customType({
    fromAge: a.integer().required(),
    highRate: a.float().required(),
    lowRate: a.float().required(),
    highFrom: a.string().required(),
    highUntil: a.string().required(),
    changes: a.ref('ResortTaxChange').required().array(),
  }),

  /** The settings that a booking was made under. */
  BookingTerms: a.customType({
    depositPercent: a.float().required(),
    depositDueDays: a.integer().required(),
    balanceDueDays: a.integer().required(),
    cancellationScale: a.ref('CancellationStep').required().array().required(),
    resortTax: a.ref('ResortTaxRule').required(),
    checkinTime: a.string().required(),
    checkoutTime: a.string().required(),
    /** The text is the `SiteText` with the id `agb@<textVersion>`. */
    textVersion: a.integer(),
  }),

  /** `mailId` names the `ContactCommunication`, which says how far the mail has got. */
  InvoiceMail: a.customType({ invoiceId: a.id().required(), mailId: a.id().required() }),

  Booking: a
    .model({
      contactId: a.id().required(),
      contact: a.belongsTo('Contact', 'contactId'),
      checkInDate: a.date().required(),
      checkOutDate: a.date().required(),
      numberOfGuests: a.integer().required(),
      childAges: a.integer().required().array().required(),
      status: a.ref('BookingStatus').required(),
      source: a.ref('BookingSource').required(),
      holdUntil: a.datetime(),
      confirmedOn: a.date(),
      notes: a.string(),
      specialRequests: a.string(),
      /** The town's guest cards, as the hosts typed them. */
      guestCardNumber: a.string(),
      mailsMuted: a.boolean(),
      importedStayId: a.id(),

      terms: a.ref('BookingTerms').required(),
      /** The arrival that cancellation deadlines count from, where a move kept the old ones. */
      deadlinesFrom: a.date(),
      cancelledAt: a.datetime(),
      cancellationFee: a.float(),

      priceLines: a.ref('PriceLine').required().array(),
      pricePerNight: a.float(),
      /** It was priced as the filling of a gap, which holds for as long as its dates do. */
      fillsGap: a.boolean(),
      /** What the rules granted when it was priced. It applies unless there is a `discount`. */
      automaticDiscount: a.ref('AutomaticDiscount'),
      discount: a.float(),
      discountType: a.ref('DiscountType'),
      discountReason: a.string(),
      basePrice: a.float(),
      servicesTotal: a.float(),
      totalPrice: a.float(),
      /** What a portal keeps. It follows from the share, and is null where that is not known. */
      commission: a.float(),
      commissionPercent: a.float(),
      resortTaxAmount: a.float(),
      resortTaxExemptGuests: a.integer(),

      paymentStatus: a.ref('PaymentStatus'),
      paidAmount: a.float(),
      resortTaxPaidAmount: a.float(),
      /** When the next open amount is or was due. */
      nextDueOn: a.date(),
      /** From when there is resort tax to collect or money to give back. */
      settleFrom: a.date(),
      resortTaxDismissedAmount: a.float(),
      refundDismissedAmount: a.float(),
      payoutPaidAmount: a.float(),
      payoutPaidDate: a.date(),
      /** What a portal's guest paid the hosts. */
      extrasPaidAmount: a.float(),
      /** The deposit as it was asked when it was settled. */
      depositAskedAmount: a.float(),
      depositPaidAmount: a.float(),
      depositPaidDate: a.date(),
      depositPaymentMethod: a.ref('PaymentMethod'),
      depositPaymentReference: a.string(),
      depositPaymentNotes: a.string(),
      finalPaidAmount: a.float(),
      finalPaidDate: a.date(),
      finalPaymentMethod: a.ref('PaymentMethod'),
      finalPaymentReference: a.string(),
      finalPaymentNotes: a.string(),

      // Sums are made from these keys, because an index may lag behind a row just written.
      paymentIds: a.id().required().array().required(),
      serviceIds: a.id().required().array().required(),
      invoiceIds: a.id().required().array().required(),
      invoiceMails: a.ref('InvoiceMail').required().array(),
      /** The ids of its history's entries follow from this. */
      eventCount: a.integer(),
      bookingServices: a.hasMany('BookingService', 'bookingId'),

      /** Only in the answer to a write: what the host should know about it. */
      notices: a.string().required().array(),
      /** Its guest was erased; it stays because of its invoices. */
      guestErasedAt: a.datetime(),
      deletingSince: a.datetime(),
      version: a.integer().required(),
      listKey: a.string().required(),
      createdAt: a.datetime().required(),
      createdBy: a.string(),
    })
    .secondaryIndexes((index) => [
      index('contactId')
        .sortKeys(['checkInDate'])
        .name('byContact')
        .queryField('bookingsByContact'),
      index('status').sortKeys(['checkOutDate']).name('byStatus').queryField('bookingsByStatus'),
      index('listKey')
        .sortKeys(['checkOutDate'])
        .name('byDeparture')
        .queryField('bookingsByDeparture'),
      index('listKey').sortKeys(['nextDueOn']).name('byDueDate').queryField('bookingsByDueDate'),
      index('listKey').sortKeys(['holdUntil']).name('byHold').queryField('bookingsByHold'),
      index('listKey')
        .sortKeys(['createdAt'])
        .name('byCreation')
        .queryField(null)
        .projection('INCLUDE', BOOKING_OUTLINE),
      index('listKey').sortKeys(['settleFrom']).name('bySettling').queryField(null),
    ])
    .disableOperations([...READ_ONLY])
    .authorization(staffReads),

  BookingChange: a.customType({ label: a.string().required(), from: a.string(), to: a.string() }),

  /** One entry of a booking's history. */
  BookingEvent: a
    .model({
      bookingId: a.id().required(),
      summary: a.string().required(),
      changes: a.ref('BookingChange').required().array().required(),
      actorId: a.string().required(),
      actorName: a.string().required(),
      createdAt: a.datetime().required(),
    })
    .secondaryIndexes((index) => [
      index('bookingId').sortKeys(['createdAt']).name('byBooking').queryField('eventsByBooking'),
    ])
    .disableOperations([...READ_ONLY])
    .authorization(staffReads),
};
