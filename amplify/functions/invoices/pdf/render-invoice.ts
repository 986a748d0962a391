import { PDFDocument } from '@cantoo/pdf-lib';
import fontkit from '@cantoo/fontkit';
import type { InvoiceContent } from '#domain/invoices/invoice-content';
import { introduction, taxNote } from '#domain/invoices/invoice-wording';
import { invoiceTitle } from '#domain/invoices/issued-invoices';
import { drawLines, drawSums, drawTaxes } from './amounts';
import { drawFooters, drawLetterhead } from './letterhead';
import { drawPaymentRequest } from './payment-request';
import { Sheet } from '../../../shared/pdf-sheet';

// As bytes inside the bundle: a deployed function has no files beside it.
import bold from 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf' with { type: 'bytes' };
import regular from 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf' with { type: 'bytes' };

const FONT_FILES = { regular, bold };

export async function renderInvoice(content: InvoiceContent): Promise<Uint8Array> {
  const title = invoiceTitle({ kind: content.kind, number: content.number ?? '(Entwurf)' });
  const document = await PDFDocument.create();
  document.setTitle(title);
  document.setAuthor(content.issuer.names);
  document.setLanguage('de-DE');
  document.registerFontkit(fontkit);
  // Without ligatures, a search in the PDF finds every word as it was typed.
  const embed = (file: Uint8Array) =>
    document.embedFont(file, { subset: true, features: { liga: false } });
  const sheet = new Sheet(document, {
    regular: await embed(FONT_FILES.regular),
    bold: await embed(FONT_FILES.bold),
  });

  drawLetterhead(sheet, content);
  sheet.paragraph(title, { size: 14, bold: true, colour: 'sea' });
  sheet.paragraph(introduction(content));
  sheet.y += 3;
  drawLines(sheet, content);
  drawSums(sheet, content);
  drawTaxes(sheet, content);
  const note = taxNote(content);
  if (note) sheet.paragraph(note);
  drawPaymentRequest(sheet, content);
  if (content.closingNote) sheet.paragraph(content.closingNote);
  drawFooters(sheet, content, title);
  return document.save();
}
