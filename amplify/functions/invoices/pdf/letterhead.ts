import { formatDay, formatStay } from '#domain/days/format-day';
import type { InvoiceContent } from '#domain/invoices/invoice-content';
import { periodLabel } from '#domain/invoices/invoice-wording';
import { Refusal } from '#domain/refusal';
import { lineHeight, PAGE, type Sheet } from '../../../shared/pdf-sheet';

// DIN 5008, form B: what shows through the window of a DL envelope, and where the sheet is folded.
const WINDOW = { width: 80, returnLine: 60, top: 66.5, bottom: 90 };
const FOLDS = [105, 210];
const FACTS_LEFT = 120;
const ADDRESS_SIZES = [10, 9, 8, 7];

const filled = (parts: (string | null | undefined | false)[]) =>
  parts.filter((part): part is string => Boolean(part));

function drawAddress(sheet: Sheet, { issuer, recipient }: InvoiceContent): void {
  const sender = `${issuer.names} · ${issuer.street} · ${issuer.postalCode} ${issuer.city}`;
  const small = { size: 6.5, colour: 'muted' } as const;
  const senderLines = sheet.wrap(sender, WINDOW.width, small);
  sheet.lines(
    senderLines,
    PAGE.left,
    WINDOW.returnLine - (senderLines.length - 1) * lineHeight(small.size),
    small,
  );
  sheet.rule(WINDOW.returnLine + 1.3, PAGE.left, PAGE.left + WINDOW.width);

  const { company, name, street, postalCode, city, country } = recipient;
  const address = filled([company, name, street, `${postalCode} ${city}`, country]);
  const fitting = ADDRESS_SIZES.map((size) => ({
    size,
    lines: address.flatMap((line) => sheet.wrap(line, WINDOW.width, { size })),
  })).find(
    ({ size, lines }) => WINDOW.top + (lines.length - 1) * lineHeight(size) <= WINDOW.bottom - 1,
  );
  if (!fitting)
    throw new Refusal(
      'LIMIT',
      'Die Anschrift ist zu lang für das Sichtfenster. Bitte kürzen Sie sie.',
    );
  sheet.lines(fitting.lines, PAGE.left, WINDOW.top, { size: fitting.size });
}

export function drawLetterhead(sheet: Sheet, content: InvoiceContent): void {
  sheet.text('Lüttje Koje', PAGE.left, 26, { size: 22, bold: true, colour: 'sea' });
  sheet.text('Ferienwohnung an der Nordsee', PAGE.left, 32, { colour: 'muted' });
  sheet.rule(37, PAGE.left, PAGE.right, 1);
  for (const fold of FOLDS) sheet.rule(fold, 5, 9);
  drawAddress(sheet, content);

  const facts: [label: string, value: string][] = [
    ['Nummer', content.number ?? 'Entwurf'],
    ['Datum', formatDay(content.issuedOn)],
    ['Buchung', content.bookingNumber],
    [periodLabel(content), formatStay(content.stay)],
  ];
  facts.forEach(([label, value], n) => {
    const y = WINDOW.top + n * 5;
    sheet.text(label, FACTS_LEFT, y, { size: 8.5, colour: 'muted' });
    sheet.text(value, PAGE.right, y, { size: 8.5, right: true });
  });
  sheet.y = 104;
}

/** On every page, once their number is known. */
export function drawFooters(sheet: Sheet, { issuer }: InvoiceContent, title: string): void {
  const style = { size: 7, colour: 'muted' } as const;
  const columns = [
    [issuer.names, issuer.street, `${issuer.postalCode} ${issuer.city}`],
    filled([issuer.phone && `Telefon ${issuer.phone}`, issuer.email]),
    filled([
      issuer.taxNumber && `Steuernummer ${issuer.taxNumber}`,
      issuer.vatId && `USt-IdNr. ${issuer.vatId}`,
    ]),
  ];
  const pages = sheet.document.getPages();
  pages.forEach((page, n) => {
    sheet.page = page;
    const counted = `${title} · Seite ${n + 1} von ${pages.length}`;
    sheet.text(counted, PAGE.right, PAGE.bottom + 5, { ...style, right: true });
    sheet.rule(PAGE.bottom + 7);
    columns.forEach((column, index) => {
      const lines = column.flatMap((line) => sheet.wrap(line, 53, style));
      sheet.lines(lines, PAGE.left + index * 57, PAGE.bottom + 11, style);
    });
  });
}
