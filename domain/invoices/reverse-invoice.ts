import type { Day } from '../days/day';
import type { InvoiceContent } from './invoice-content';
import { taxTotals } from './vat';

/** Subtracting rather than negating keeps a zero from printing as "-0,00 €". */
const opposite = (cents: number) => 0 - cents;

/** The Stornorechnung: the original with every amount reversed. Payments stay with the booking. */
export function reverseInvoice(original: InvoiceContent, today: Day): InvoiceContent {
  const lines = original.lines.map((line) => ({
    ...line,
    unitCents: opposite(line.unitCents),
    totalCents: opposite(line.totalCents),
    shares: line.shares.map(({ rate, cents }) => ({ rate, cents: opposite(cents) })),
  }));
  return {
    ...original,
    kind: 'REVERSAL',
    number: undefined,
    issuedOn: today,
    reverses: { number: original.number ?? '', issuedOn: original.issuedOn, kind: original.kind },
    lines,
    taxes: taxTotals(lines),
    totalCents: opposite(original.totalCents),
    resortTaxCents: opposite(original.resortTaxCents),
    portal: undefined,
    payments: [],
    resortTaxOpenCents: undefined,
    openCents: opposite(original.totalCents + original.resortTaxCents),
    transfer: undefined,
    closingNote: '',
  };
}
