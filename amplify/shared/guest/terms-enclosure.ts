import { PDFDocument, StandardFonts } from '@cantoo/pdf-lib';
import { HEADING } from '#domain/texts/typed/passages';
import { toPlainText } from '#domain/texts/typed/plain-text';
import { lineHeight, PAGE, Sheet } from '../pdf-sheet';

const TITLE = 'Allgemeine Geschäftsbedingungen';
const FILENAME = 'AGB-Luettje-Koje';

/** In a font that every reader has, so that the file stays a few kilobytes. It has Latin-1 alone. */
async function renderTerms(terms: string, siteAddress: string): Promise<Uint8Array | undefined> {
  const document = await PDFDocument.create();
  document.setTitle(TITLE);
  document.setLanguage('de-DE');
  const regular = await document.embedFont(StandardFonts.Helvetica);
  const bold = await document.embedFont(StandardFonts.HelveticaBold);
  const typed = terms.split('\n');
  const lines = toPlainText(terms, siteAddress)
    .split('\n')
    .map((line) => line.replace(/\s/g, ' ').trim());
  const known = new Set(regular.getCharacterSet());
  if ([...lines.join('')].some((sign) => !known.has(sign.codePointAt(0) ?? 0))) return undefined;

  const sheet = new Sheet(document, { regular, bold });
  sheet.paragraph(TITLE, { size: 16, bold: true, colour: 'sea' });
  for (const [index, line] of lines.entries()) {
    if (!line) continue;
    const isHeading = HEADING.test(typed[index] ?? '');
    // A heading takes its first lines of text along to the next page.
    if (isHeading && !sheet.makeRoom(25)) sheet.y += 3;
    const style = isHeading ? ({ size: 11, bold: true, colour: 'sea' } as const) : { size: 10 };
    const width = PAGE.right - PAGE.left;
    for (const row of sheet.wrap(line, width, style)) {
      sheet.makeRoom(lineHeight(style.size));
      sheet.y = sheet.lines([row], PAGE.left, sheet.y, style);
    }
    sheet.y += 1.5;
  }
  return document.save();
}

/** The terms for a mail: as a file to keep, and in the text, which is what the timeline keeps. */
export async function encloseTerms(terms: string, siteAddress: string) {
  const text = `${TITLE}\n\n${toPlainText(terms, siteAddress)}`;
  const pdf = await renderTerms(terms, siteAddress);
  // Terms with a sign missing would be other terms.
  const file = pdf
    ? { filename: `${FILENAME}.pdf`, contentType: 'application/pdf' }
    : { filename: `${FILENAME}.txt`, contentType: 'text/plain; charset=utf-8' };
  const base64 = (pdf ? Buffer.from(pdf) : Buffer.from(text)).toString('base64');
  return { appendix: `${'-'.repeat(40)}\n${text}`, enclosures: [{ ...file, base64 }] };
}
