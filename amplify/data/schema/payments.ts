import { a } from '@aws-amplify/backend';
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

  RecordPayment: a.customType({ ...paymentFields(), requestId: a.string() }),
  VoidPayment: a.customType({ id: a.id().required(), reason: a.string() }),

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
};
