import { greeting } from '../contacts/greeting';
import { formatStay } from '../days/format-day';
import { readContent } from './invoice-content';
import { invoiceTitle, type IssuedInvoice } from './issued-invoices';

/** The mail that a document goes with. A reversed one says so, since its PDF still asks for money. */
export function invoiceLetter(
  invoice: IssuedInvoice & { content: string },
  all: readonly IssuedInvoice[],
) {
  const { recipient, issuer, stay } = readContent(invoice);
  const reversal = all.find(({ reversesId }) => reversesId === invoice.id);
  const paragraphs = [
    `${greeting(recipient.name)},`,
    `im Anhang finden Sie die ${invoiceTitle(invoice)} zu Ihrer Buchung (${formatStay(stay)}). Wenn Sie Fragen dazu haben, antworten Sie einfach auf diese E-Mail.`,
    reversal &&
      `Sie ist durch die ${invoiceTitle(reversal)} aufgehoben und nur für Ihre Unterlagen bestimmt.`,
    `Herzliche Grüße von der Küste\n${issuer.names}`,
  ];
  return {
    subject: `${invoiceTitle(invoice)} der Lüttje Koje`,
    text: paragraphs.filter(Boolean).join('\n\n'),
  };
}
