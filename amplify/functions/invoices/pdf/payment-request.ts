import QRCode from 'qrcode';
import type { InvoiceContent } from '#domain/invoices/invoice-content';
import { paymentNote } from '#domain/invoices/invoice-wording';
import { GIROCODE_ERROR_CORRECTION, girocodePayload } from '#domain/payments/girocode';
import { formatIban } from '#domain/settings/bank-account';
import { PAGE, type Sheet } from '../../../shared/pdf-sheet';

const CODE_SIZE = 27;
const CODE_LEFT = PAGE.right - CODE_SIZE;
const TEXT_WIDTH = CODE_LEFT - PAGE.left - 8;

function drawCode(sheet: Sheet, payload: string, top: number): void {
  const { modules } = QRCode.create(payload, { errorCorrectionLevel: GIROCODE_ERROR_CORRECTION });
  const { size, data } = modules;
  // One path, since separate squares get hairlines between them on screen.
  const squares = [...data].map((dark, n) =>
    dark ? `M${n % size} ${Math.floor(n / size)}h1v1h-1z` : '',
  );
  sheet.shape(squares.join(''), CODE_LEFT, top, CODE_SIZE / size);
  sheet.text('GiroCode für Ihre Bank-App', PAGE.right, top + CODE_SIZE + 5, {
    size: 6.5,
    colour: 'muted',
    right: true,
  });
}

export function drawPaymentRequest(sheet: Sheet, content: InvoiceContent): void {
  const { bank, cents, reference } = content.transfer ?? {};
  if (!bank || !cents || !reference) return sheet.paragraph(paymentNote(content));

  sheet.makeRoom(CODE_SIZE + 5);
  const top = sheet.y - 2.5;
  const { accountHolder: holder, iban, bic, bankName } = bank;
  const payload = girocodePayload({ holder, iban, bic, amountCents: cents, reference });
  if (payload) drawCode(sheet, payload, top);

  sheet.paragraph(paymentNote(content), {}, TEXT_WIDTH);
  const details = {
    Kontoinhaber: holder,
    IBAN: formatIban(iban),
    Bank: [bankName, bic && `BIC ${bic}`].filter(Boolean).join(', '),
    Verwendungszweck: reference,
  };
  for (const [label, value] of Object.entries(details).filter(([, value]) => value)) {
    sheet.text(label, PAGE.left, sheet.y, { colour: 'muted' });
    sheet.y = sheet.lines(sheet.wrap(value, TEXT_WIDTH - 33), PAGE.left + 33, sheet.y);
  }
  sheet.y = Math.max(sheet.y + 4, top + CODE_SIZE + 10);
}
