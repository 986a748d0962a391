import { a } from '@aws-amplify/backend';
import { staffCalls } from '../rights';
import { servedBy } from '../served-by';

export const bankSchema = {
  /** The line of a bank statement that a payment is all or part of. */
  PaymentCredit: a.customType({
    /** That of its first row. */
    id: a.id().required(),
    amount: a.float().required(),
    ordinal: a.integer().required(),
    paymentIds: a.id().required().array().required(),
  }),

  /** What one booking gets of a credit. `commission` and `knownPayments` are as in `recordPayment`. */
  CreditShare: a.customType({
    bookingId: a.id().required(),
    parts: a.ref('PaymentPart').required().array().required(),
    commission: a.float(),
    knownPayments: a.integer(),
  }),

  RecordBankCredit: a.customType({
    paidOn: a.date().required(),
    amount: a.float().required(),
    payer: a.string(),
    reference: a.string(),
    /** Tells identical credits of one day apart: 0 for the first, 1 for its double. */
    ordinal: a.integer(),
    shares: a.ref('CreditShare').required().array().required(),
    /** Typed or voided payments that look like this credit, and that the caller has seen. */
    despite: a.id().required().array(),
  }),

  RecordedCredit: a.customType({ id: a.id().required(), isNew: a.boolean().required() }),

  recordBankCredit: a
    .mutation()
    .arguments({ input: a.ref('RecordBankCredit').required() })
    .returns(a.ref('RecordedCredit'))
    .authorization(staffCalls)
    .handler(servedBy('bookings')),
};
