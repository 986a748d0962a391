import { formatDay, formatInstant } from '../days/format-day';
import { keysOf } from '../keys-of';
import { formatEuros } from '../money/cents';
import { BOOKING_SOURCE_LABELS, BOOKING_STATUS_LABELS } from './booking-values';

const plain = (value: string | number) => String(value);

/** The fields whose changes a booking's history shows, and how each is written. */
const SHOWN = {
  status: ['Status', (status: keyof typeof BOOKING_STATUS_LABELS) => BOOKING_STATUS_LABELS[status]],
  checkInDate: ['Check-in', formatDay],
  checkOutDate: ['Check-out', formatDay],
  numberOfGuests: ['Gäste', plain],
  childAges: ['Alter der Kinder', (ages: number[]) => ages.join(', ')],
  holdUntil: ['Reserviert bis', formatInstant],
  confirmedOn: ['Bestätigt am', formatDay],
  deadlinesFrom: ['Stornofristen gerechnet ab', formatDay],
  source: ['Quelle', (source: keyof typeof BOOKING_SOURCE_LABELS) => BOOKING_SOURCE_LABELS[source]],
  discount: ['Rabatt', (value: number) => (value ? value.toLocaleString('de-DE') : '')],
  discountReason: ['Rabattgrund', plain],
  basePrice: ['Unterkunft', formatEuros],
  totalPrice: ['Gesamtpreis', formatEuros],
  resortTaxAmount: ['Gästebeitrag', formatEuros],
  cancellationFee: ['Stornogebühr', formatEuros],
  mailsMuted: ['Automatische E-Mails', (muted: boolean) => (muted ? 'aus' : '')],
  specialRequests: ['Besondere Wünsche', plain],
  notes: ['Notizen', plain],
} as const;

type Shown = { [Field in keyof typeof SHOWN]?: Parameters<(typeof SHOWN)[Field][1]>[0] | null };

export interface BookingChange {
  label: string;
  from: string | undefined;
  to: string | undefined;
}

export function bookingChanges(before: Shown, after: Shown): BookingChange[] {
  return keysOf(SHOWN).flatMap((name) => {
    const [label, format] = SHOWN[name];
    const write = (value: unknown) => (value != null && format(value as never)) || undefined;
    const [from, to] = [write(before[name]), write(after[name])];
    return from === to ? [] : [{ label, from, to }];
  });
}
