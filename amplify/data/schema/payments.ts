import { a } from '@aws-amplify/backend';
import { DISMISSED_FIELDS } from '#domain/bookings/loose-ends';
import { keysOf } from '#domain/keys-of';
import {
  PAYMENT_KIND_LABELS,
  PAYMENT_METHOD_LABELS,
  PAYMENT_STATUS_LABELS,
} from '#domain/payments/payment-values';
import { adminCalls, READ_ONLY, staffCalls, staffReads } from '../rights';
import { servedBy } from '../served-by';

const paymentFields = () => ({
  bookingId: a.id().required(),
  kind: a.ref('PaymentKind').required(),
  /** Above zero, for a refund too. */
  amount: a.float().required(),
  paidOn: a.date().required(),
  method: a.ref('PaymentMethod').required(),
  reference: a.string(),
  notes: a.string(),
});

export const paymentSchema = {
  PaymentStatus: a.enum(keysOf(PAYMENT_STATUS_LABELS)),
  PaymentKind: a.enum(keysOf(PAYMENT_KIND_LABELS)),
  PaymentMethod: a.enum(keysOf(PAYMENT_METHOD_LABELS)),

  Payment: a
    .model({
      ...paymentFields(),
      /** Shared by the rows of a transfer that paid several things. */
      transferId: a.id(),
      /** Who sent it, where it was recorded from a bank statement. */
      payer: a.string(),
      credit: a.ref('PaymentCredit'),
      voidedAt: a.datetime(),
      voidedBy: a.string(),
      voidReason: a.string(),
      listKey: a.string().required(),
      createdAt: a.datetime().required(),
      createdBy: a.string(),
    })
    .secondaryIndexes((index) => [
      index('bookingId').sortKeys(['paidOn']).name('byBooking').queryField('paymentsByBooking'),
      index('listKey').sortKeys(['paidOn']).name('byDate').queryField('paymentsByDate'),
    ])
    .disableOperations([...READ_ONLY])
    .authorization(staffReads),

  PaymentPart: a.customType({
    kind: a.ref('PaymentKind').required(),
    amount: a.float().required(),
  }),

  RecordPayment: a.customType({
    ...paymentFields(),
    /** What else the same transfer paid. Each becomes a row of its own. */
    furtherParts: a.ref('PaymentPart').required().array(),
    /** With a portal's payout: what it kept. */
    commission: a.float(),
    /** How many rows the ledger had for the caller. If it has more by now, nothing is recorded. */
    knownPayments: a.integer(),
    requestId: a.string(),
  }),

  VoidPayment: a.customType({
    id: a.id().required(),
    reason: a.string(),
    /** Voids the other rows of its transfer too. */
    wholeTransfer: a.boolean(),
  }),

  LooseEndKind: a.enum(keysOf(DISMISSED_FIELDS)),
  DismissLooseEnd: a.customType({
    bookingId: a.id().required(),
    kind: a.ref('LooseEndKind').required(),
    /** Brings the row back. */
    undo: a.boolean(),
  }),

  recordPayment: a
    .mutation()
    .arguments({ input: a.ref('RecordPayment').required() })
    .returns(a.ref('Payment'))
    .authorization(staffCalls)
    .handler(servedBy('bookings')),

  voidPayment: a
    .mutation()
    .arguments({ input: a.ref('VoidPayment').required() })
    .returns(a.ref('Payment'))
    .authorization(adminCalls)
    .handler(servedBy('bookings')),

  dismissLooseEnd: a
    .mutation()
    .arguments({ input: a.ref('DismissLooseEnd').required() })
    .returns(a.ref('Booking'))
    .authorization(staffCalls)
    .handler(servedBy('bookings')),

  /** Gives the booking the resort tax of today's settings, unless it is paid or invoiced. */
  applyResortTax: a
    .mutation()
    .arguments({ bookingId: a.id().required() })
    .returns(a.ref('Booking'))
    .authorization(staffCalls)
    .handler(servedBy('bookings')),
};
