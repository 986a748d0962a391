import { a } from '@aws-amplify/backend';
import { INVOICE_KIND_LABELS } from '#domain/invoices/invoice-values';
import { keysOf } from '#domain/keys-of';
import { adminCalls, READ_ONLY, staffCalls, staffReads } from '../rights';
import { servedBy } from '../served-by';

export const invoiceSchema = {
  InvoiceKind: a.enum(keysOf(INVOICE_KIND_LABELS)),

  /** Written once. No operation and no function's role can change or delete it. */
  Invoice: a
    .model({
      number: a.string().required(),
      kind: a.ref('InvoiceKind').required(),
      bookingId: a.id().required(),
      reversesId: a.id(),
      issuedOn: a.date().required(),
      recipientName: a.string().required(),
      totalAmount: a.float().required(),
      resortTaxAmount: a.float().required(),
      /** JSON text of everything that the document says. */
      content: a.string().required(),
      s3Key: a.string().required(),
      createdBy: a.string(),
    })
    .secondaryIndexes((index) => [
      index('bookingId').sortKeys(['number']).name('byBooking').queryField('invoicesByBooking'),
    ])
    .disableOperations([...READ_ONLY])
    .authorization(staffReads),

  InvoiceRecipient: a.customType({
    company: a.string(),
    name: a.string(),
    street: a.string(),
    postalCode: a.string(),
    city: a.string(),
    country: a.string(),
  }),

  IssueInvoice: a.customType({
    bookingId: a.id().required(),
    /** Issues the Stornorechnung for this document instead. */
    reversesId: a.id(),
    /** The contact's name and address unless given. */
    recipient: a.ref('InvoiceRecipient'),
    /** Makes the PDF as a draft, and uses no number. */
    preview: a.boolean(),
    /** Total and resort tax as previewed; if they have changed since, nothing is issued. */
    expectedAmount: a.float(),
    requestId: a.string(),
  }),

  /** A short-lived address of a document, or of a year's archive. */
  InvoiceFile: a.customType({
    url: a.string().required(),
    filename: a.string().required(),
    invoiceId: a.id(),
    number: a.string(),
  }),

  SendInvoice: a.customType({ id: a.id().required(), to: a.string(), requestId: a.string() }),

  issueInvoice: a
    .mutation()
    .arguments({ input: a.ref('IssueInvoice').required() })
    .returns(a.ref('InvoiceFile'))
    .authorization(adminCalls)
    .handler(servedBy('invoices')),

  sendInvoice: a
    .mutation()
    .arguments({ input: a.ref('SendInvoice').required() })
    .returns(a.ref('Invoice'))
    .authorization(adminCalls)
    .handler(servedBy('invoices')),

  /** With `id` one document; with `year`, for an admin, the archive for the tax adviser, or a further `part` of it. */
  getInvoiceFile: a
    .query()
    .arguments({ id: a.id(), year: a.integer(), part: a.integer() })
    .returns(a.ref('InvoiceFile'))
    .authorization(staffCalls)
    .handler(servedBy('invoices')),
};
