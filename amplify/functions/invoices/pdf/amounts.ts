import type { InvoiceContent } from '#domain/invoices/invoice-content';
import { formatRate, lineLabel, sumRows } from '#domain/invoices/invoice-wording';
import { formatCents } from '#domain/money/cents';
import { lineHeight, PAGE, type Sheet, type TextStyle } from '../../../shared/pdf-sheet';

const HEADING = { size: 8, bold: true, colour: 'sea' } as const;
const ROW_GAP = 2.2;

/** The label's lines start at the margin; each cell ends at its edge. */
function drawRow(
  sheet: Sheet,
  edges: number[],
  label: string[],
  cells: string[],
  style: TextStyle = {},
): void {
  const below = sheet.lines(label, PAGE.left, sheet.y, style);
  cells.forEach((cell, n) =>
    sheet.text(cell, edges[n] ?? PAGE.right, sheet.y, { ...style, right: true }),
  );
  sheet.y = below + ROW_GAP;
}

function drawHeading(sheet: Sheet, edges: number[], headings: string[]): void {
  sheet.rule(sheet.y + 1.8);
  drawRow(sheet, edges, headings.slice(0, 1), headings.slice(1), HEADING);
  sheet.y += 0.8;
}

export function drawLines(sheet: Sheet, { lines, taxes }: InvoiceContent): void {
  const taxed = taxes.length > 0;
  const edges = taxed ? [122, 143, 167, PAGE.right] : [138, 165, PAGE.right];
  const headings = ['Leistung', 'Menge', ...(taxed ? ['USt.'] : []), 'Einzelpreis', 'Betrag'];
  drawHeading(sheet, edges, headings);

  for (const line of lines) {
    const label = sheet.wrap(lineLabel(line), taxed ? 84 : 100);
    if (sheet.makeRoom(label.length * lineHeight())) drawHeading(sheet, edges, headings);
    const rates = line.shares.map(({ rate }) => formatRate(rate)).join(' / ');
    const cells = [
      String(line.quantity),
      ...(taxed ? [rates] : []),
      formatCents(line.unitCents),
      formatCents(line.totalCents),
    ];
    drawRow(sheet, edges, label, cells);
  }
}

export function drawSums(sheet: Sheet, content: InvoiceContent): void {
  const rows = sumRows(content);
  const rowHeight = lineHeight() + 1;
  // The first rows stay together, so that the total is never torn from what it sums.
  sheet.makeRoom(Math.min(rows.length, 7) * rowHeight + 4);
  sheet.rule(sheet.y - 3);
  sheet.y += 2;
  for (const { label, cents, strong } of rows) {
    sheet.makeRoom(rowHeight);
    sheet.text(label, 163, sheet.y, { bold: strong, right: true });
    sheet.text(formatCents(cents), PAGE.right, sheet.y, { bold: strong, right: true });
    sheet.y += rowHeight;
  }
  sheet.y += 4;
}

export function drawTaxes(sheet: Sheet, { taxes }: InvoiceContent): void {
  if (taxes.length === 0) return;
  const edges = [138, 165, PAGE.right];
  sheet.makeRoom((taxes.length + 1) * (lineHeight() + ROW_GAP));
  drawHeading(sheet, edges, ['In den Leistungen enthalten', 'Netto', 'Umsatzsteuer', 'Brutto']);
  for (const { rate, netCents, taxCents, grossCents } of taxes) {
    const amounts = [netCents, taxCents, grossCents].map(formatCents);
    drawRow(sheet, edges, [`Steuersatz ${formatRate(rate)}`], amounts, { size: 8.5 });
  }
  sheet.y += 3;
}
