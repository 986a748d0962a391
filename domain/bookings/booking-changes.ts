import { formatDay, formatInstant } from '../days/format-day';
import { keysOf } from '../keys-of';
import { formatEuros } from '../money/cents';
import { automaticDiscountLabel, type AutomaticDiscount } from '../pricing/automatic-discount';
import type { DiscountType } from '../pricing/discount';
import { BOOKING_SOURCE_LABELS, BOOKING_STATUS_LABELS } from './booking-values';

const plain = (value: string | number) => String(value);

interface Units {
  discount?: number | null;
  discountType?: DiscountType | null;
}

function discountText(value: number, { discountType }: Units): string {
  if (!value) return '';
  return discountType === 'PERCENTAGE' ? `${value.toLocaleString('de-DE')} %` : formatEuros(value);
}

const automaticText = (automatic: AutomaticDiscount, { discount }: Units) =>
  discount ? '' : automaticDiscountLabel(automatic);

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
  fillsGap: ['Lückenpreis', (isGap: boolean) => (isGap ? 'ja' : '')],
  automaticDiscount: ['Nach Ihren Regeln', automaticText],
  discount: ['Rabatt', discountText],
  discountReason: ['Rabattgrund', plain],
  basePrice: ['Unterkunft', formatEuros],
  totalPrice: ['Gesamtpreis', formatEuros],
  commission: ['Provision', formatEuros],
  resortTaxAmount: ['Gästebeitrag', formatEuros],
  cancellationFee: ['Stornogebühr', formatEuros],
  mailsMuted: ['Automatische E-Mails', (muted: boolean) => (muted ? 'aus' : '')],
  specialRequests: ['Besondere Wünsche', plain],
  guestCardNumber: ['Gästekarte', plain],
  notes: ['Notizen', plain],
} as const;

type Shown = Units & {
  [Field in keyof typeof SHOWN]?: Parameters<(typeof SHOWN)[Field][1]>[0] | null;
};

export interface BookingChange {
  label: string;
  from: string | undefined;
  to: string | undefined;
}

export function bookingChanges(before: Shown, after: Shown): BookingChange[] {
  return keysOf(SHOWN).flatMap((name) => {
    const [label, format]: readonly [string, (value: never, units: Units) => string] = SHOWN[name];
    const [from, to] = [before, after].map(
      (booking) => (booking[name] != null && format(booking[name] as never, booking)) || undefined,
    );
    return from === to ? [] : [{ label, from, to }];
  });
}
