import type { Receipt } from '../bookings/receipts';
import type { Day, Stay } from '../days/day';
import type { Cents } from '../money/cents';
import type { BankAccount } from '../settings/bank-account';
import type { InvoiceKind, TaxMode } from './invoice-values';

export interface Recipient {
  company?: string | null;
  name: string;
  street: string;
  postalCode: string;
  city: string;
  country?: string | null;
}

export interface Issuer {
  names: string;
  street: string;
  postalCode: string;
  city: string;
  email: string;
  phone: string;
  taxNumber: string;
  vatId: string;
}

/** The part of a line's gross amount that bears one VAT rate. */
export interface TaxShare {
  rate: number;
  cents: Cents;
}

export interface InvoiceLine {
  label: string;
  date?: Day | null;
  quantity: number;
  unitCents: Cents;
  totalCents: Cents;
  /** Empty where no VAT is charged. */
  shares: TaxShare[];
}

export interface TaxTotal {
  rate: number;
  netCents: Cents;
  taxCents: Cents;
  grossCents: Cents;
}

/** How to pay what is open. The resort tax is left out of it while it can be paid on arrival. */
export interface TransferRequest {
  cents: Cents;
  dueOn: Day;
  /** The part of it that is due earlier. */
  deposit?: { cents: Cents; dueOn: Day };
  /** The part of it that is resort tax. Documents of the first release lack it. */
  resortTaxCents?: Cents;
  reference: string;
  bank?: BankAccount;
}

/** Everything that a document says. It is stored as issued, so later changes never reach it. */
export interface InvoiceContent {
  kind: InvoiceKind;
  /** A preview has none. */
  number?: string;
  issuedOn: Day;
  reverses?: { number: string; issuedOn: Day; kind: InvoiceKind };
  issuer: Issuer;
  recipient: Recipient;
  bookingNumber: string;
  stay: Stay;
  guests: number;
  taxMode: TaxMode;
  lines: InvoiceLine[];
  taxes: TaxTotal[];
  /** The sum of the lines. */
  totalCents: Cents;
  /** Passes through to the town, outside VAT. */
  resortTaxCents: Cents;
  /** The part that the guest paid to a portal. */
  portal?: { name: string; cents: Cents };
  payments: Receipt[];
  /** Total and resort tax, less the payments. */
  openCents: Cents;
  /** The resort tax's part of that. Documents of the first release lack it. */
  resortTaxOpenCents?: Cents;
  transfer?: TransferRequest;
  closingNote: string;
}

export const readContent = (invoice: { content: string }) =>
  JSON.parse(invoice.content) as InvoiceContent;
