import type { Day } from '../days/day';
import { formatDay } from '../days/format-day';
import type { Cents } from '../money/cents';

export interface Transfer {
  holder: string;
  iban: string;
  bic?: string | null;
  amountCents: Cents;
  reference: string;
}

/** The EPC guideline fixes this level; banking apps may refuse another. */
export const GIROCODE_ERROR_CORRECTION = 'M';

const MAX_BYTES = 331;
const MAX_CENTS = 99_999_999_999;

/** Short enough to read out on the phone. */
export const bookingNumber = (bookingId: string): string => bookingId.slice(0, 6).toUpperCase();

/** Names the arrival too, since that is what the hosts recognise on a bank statement. */
export function paymentReference(booking: { id: string; checkInDate: Day }): string {
  return `Buchung ${bookingNumber(booking.id)} Anreise ${formatDay(booking.checkInDate)}`;
}

const compact = (code: string) => code.replace(/\s/g, '').toUpperCase();

/** A line break inside a value would move every later value into the wrong field. */
function field(text: string, maxLength: number): string {
  const oneLine = text.normalize('NFC').replace(/[\s\p{Cc}]+/gu, ' ');
  return [...oneLine.trim()].slice(0, maxLength).join('').trim();
}

/** The text of an EPC QR code (version 002, UTF-8). Undefined where no such transfer can be made. */
export function girocodePayload(transfer: Transfer): string | undefined {
  const [holder, iban] = [field(transfer.holder, 70), compact(transfer.iban)];
  const cents = transfer.amountCents;
  if (!holder || !iban || !Number.isInteger(cents) || cents < 1 || cents > MAX_CENTS) {
    return undefined;
  }
  const payload = [
    'BCD',
    '002',
    '1',
    'SCT',
    compact(transfer.bic ?? ''),
    holder,
    iban,
    `EUR${(cents / 100).toFixed(2)}`,
    '',
    '',
    field(transfer.reference, 140),
  ].join('\n');
  return new TextEncoder().encode(payload).length <= MAX_BYTES ? payload : undefined;
}
