import { accountOf } from '../bookings/account';
import type { Day } from '../days/day';
import { formatStay } from '../days/format-day';
import { stayOf } from '../stays/booked-stay';
import { readContent } from './invoice-content';
import type { InvoicedBooking } from './invoice-lines';
import { TAX_MODE_LABELS } from './invoice-values';
import { taxModeOn, type Invoicing } from './invoicing-setting';
import { invoiceTitle, type IssuedInvoice } from './issued-invoices';

type Document = IssuedInvoice & { content: string };

export interface InvoiceContext {
  booking: InvoicedBooking;
  /** All of the booking's documents. */
  invoices: readonly Document[];
  /** Left out for an editor, who cannot read it. */
  invoicing?: Invoicing;
  today: Day;
}

export interface InvoiceObjection {
  title: string;
  text: string;
}

const REMEDY = 'Stornieren Sie sie und erstellen Sie eine neue.';

/** Why a document should not go to the guest as if it were valid, if so. */
export function invoiceObjection(
  invoice: Document,
  { booking, invoices, invoicing, today }: InvoiceContext,
): InvoiceObjection | undefined {
  if (invoice.kind === 'REVERSAL') return undefined;
  const name = invoiceTitle(invoice);
  const reversal = invoices.find(({ reversesId }) => reversesId === invoice.id);
  if (reversal) {
    const text = `Die ${name} ist durch die ${invoiceTitle(reversal)} aufgehoben und gilt nicht mehr.`;
    return { title: 'Dieser Beleg ist storniert', text };
  }

  const { totalCents, resortTaxCents, stay, taxMode, portal, transfer } = readContent(invoice);
  const account = accountOf(booking, today);
  const namesWrongPayer = account.portal ? !portal && transfer : portal;
  if (
    namesWrongPayer ||
    totalCents !== account.owedCents ||
    resortTaxCents !== account.resortTaxCents ||
    formatStay(stay) !== formatStay(stayOf(booking))
  ) {
    const text = `Die ${name} passt nicht mehr dazu. ${REMEDY}`;
    return { title: 'Die Buchung hat sich geändert', text };
  }

  // A cancellation fee bears no VAT in either mode.
  const mode = invoicing && invoice.kind === 'INVOICE' && taxModeOn(stay.checkOut, invoicing);
  if (!mode || mode === taxMode) return undefined;
  const text = `Die ${name} wurde unter „${TAX_MODE_LABELS[taxMode]}“ ausgestellt; für diesen Aufenthalt gilt jetzt „${TAX_MODE_LABELS[mode]}“. ${REMEDY}`;
  return { title: 'Die Besteuerung hat sich geändert', text };
}
