import type { BookedStay } from '../stays/booked-stay';
import { toCsv, type Columns } from '../exports/csv';
import type { InvoiceContent } from '../invoices/invoice-content';
import { INVOICE_KIND_LABELS } from '../invoices/invoice-values';
import { toCents, type Cents } from '../money/cents';
import { bookingNumber } from '../payments/girocode';
import { netPaid, netResortTax, payoutRows, type LedgerRow } from '../payments/ledger';
import { PAYMENT_KIND_LABELS, PAYMENT_METHOD_LABELS } from '../payments/payment-values';

export interface ReceiptRow {
  payment: LedgerRow & { bookingId: string };
  stay?: BookedStay & { commission?: number | null; payoutPaidDate?: string | null };
  guest?: string;
  invoiceNumber?: string;
}

/** A booking's commission stands beside the payout from which it was kept. */
function commissionOf({ payment, stay }: ReceiptRow, rows: readonly ReceiptRow[]): Cents {
  if (!stay?.commission || stay.payoutPaidDate !== payment.paidOn) return 0;
  const ledger = rows
    .map((row) => row.payment)
    .filter((row) => row.bookingId === payment.bookingId);
  return payoutRows(ledger)[0] === payment ? toCents(stay.commission) : 0;
}

/** Refunds are negative; voided payments never happened and are left out. */
export function paymentsCsv(rows: readonly ReceiptRow[]): string {
  return toCsv<ReceiptRow>(
    {
      Zahlungseingang: ({ payment }) => ({ day: payment.paidOn }),
      Art: ({ payment }) => PAYMENT_KIND_LABELS[payment.kind],
      Einnahme: ({ payment }) => ({ cents: netPaid([payment]) }),
      Gästebeitrag: ({ payment }) => ({ cents: netResortTax([payment]) }),
      Zahlungsart: ({ payment }) => PAYMENT_METHOD_LABELS[payment.method],
      Referenz: ({ payment }) => payment.reference,
      Gast: ({ guest }) => guest,
      Buchung: ({ payment }) => `Buchung ${bookingNumber(payment.bookingId)}`,
      Anreise: ({ stay }) => ({ day: stay?.checkInDate }),
      Abreise: ({ stay }) => ({ day: stay?.checkOutDate }),
      Rechnung: ({ invoiceNumber }) => invoiceNumber,
      Provision: (row) => ({ cents: commissionOf(row, rows) }),
      'Einnahme vor Provision': (row) => ({
        cents: netPaid([row.payment]) + commissionOf(row, rows),
      }),
    },
    rows.filter(({ payment }) => !payment.voidedAt),
  );
}

function columnsOfRate(rate: number): Columns<InvoiceContent> {
  const at = ({ taxes }: InvoiceContent) => taxes.find((tax) => tax.rate === rate);
  return {
    [`Netto ${rate} %`]: (invoice) => ({ cents: at(invoice)?.netCents ?? 0 }),
    [`USt. ${rate} %`]: (invoice) => ({ cents: at(invoice)?.taxCents ?? 0 }),
  };
}

export function invoicesCsv(invoices: readonly InvoiceContent[]): string {
  const rates = [...new Set(invoices.flatMap(({ taxes }) => taxes.map(({ rate }) => rate)))];
  const byRate = rates.sort((a, b) => a - b).flatMap((rate) => Object.entries(columnsOfRate(rate)));
  return toCsv<InvoiceContent>(
    {
      Nummer: ({ number }) => number,
      Datum: ({ issuedOn }) => ({ day: issuedOn }),
      Art: ({ kind }) => INVOICE_KIND_LABELS[kind],
      Storniert: ({ reverses }) => reverses?.number,
      Empfänger: ({ recipient }) => recipient.company ?? recipient.name,
      Brutto: ({ totalCents }) => ({ cents: totalCents }),
      ...Object.fromEntries(byRate),
      Gästebeitrag: ({ resortTaxCents }) => ({ cents: resortTaxCents }),
    },
    invoices,
  );
}
