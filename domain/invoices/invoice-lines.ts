import type { Accountable } from '../bookings/account';
import { appliedAutomaticDiscount } from '../bookings/price-booking';
import type { BookedParty, BookedStay } from '../stays/booked-stay';
import { berlinDay } from '../days/berlin-time';
import type { Day } from '../days/day';
import { formatDay } from '../days/format-day';
import { toCents, type Cents } from '../money/cents';
import { automaticDiscountLabel, type AutomaticDiscount } from '../pricing/automatic-discount';
import type { DiscountType } from '../pricing/discount';
import { linesTotal, type PriceLine } from '../pricing/price-lines';
import type { TaxClass } from '../services/service-values';
import type { InvoiceLine } from './invoice-content';
import { taxModeOn, type Invoicing } from './invoicing-setting';
import { taxShares } from './vat';

export interface InvoicedBooking extends Accountable, BookedStay, BookedParty {
  id: string;
  priceLines?: PriceLine[] | null;
  automaticDiscount?: AutomaticDiscount | null;
  discount?: number | null;
  discountType?: DiscountType | null;
  discountReason?: string | null;
}

export interface InvoicedService {
  name: string;
  taxClass: TaxClass;
  unitPrice: number;
  quantity: number;
  serviceDate?: Day | null;
}

function discountLabel(booking: InvoicedBooking): string {
  const automatic = appliedAutomaticDiscount(booking);
  if (automatic) return automaticDiscountLabel(automatic);
  const { discount, discountType, discountReason } = booking;
  const share = discountType === 'PERCENTAGE' ? ` ${discount?.toLocaleString('de-DE')} %` : '';
  return `Rabatt${share}${discountReason ? ` (${discountReason})` : ''}`;
}

export function stayLines(
  booking: InvoicedBooking,
  services: readonly InvoicedService[],
  rules: Invoicing,
): InvoiceLine[] {
  // A stay counts as rendered on the day it ends.
  const charged = taxModeOn(booking.checkOutDate, rules) === 'STANDARD';
  function line(
    label: string,
    quantity: number,
    unitCents: Cents,
    taxClass: TaxClass,
    date?: Day | null,
  ) {
    const totalCents = quantity * unitCents;
    const shares = charged
      ? taxShares(totalCents, taxClass, date ?? booking.checkOutDate, rules)
      : [];
    return { label, date, quantity, unitCents, totalCents, shares };
  }

  const rent = booking.priceLines ?? [];
  const discount = toCents(booking.basePrice) - linesTotal(rent);
  const byDate = [...services].sort((a, b) =>
    (a.serviceDate ?? '9').localeCompare(b.serviceDate ?? '9'),
  );
  return [
    ...rent.map(({ label, quantity, unitCents }) => line(label, quantity, unitCents, 'LODGING')),
    ...(discount ? [line(discountLabel(booking), 1, discount, 'LODGING')] : []),
    ...byDate.map((row) =>
      line(row.name, row.quantity, toCents(row.unitPrice), row.taxClass, row.serviceDate),
    ),
  ];
}

/** Damages under the contract, not a service, so there is no VAT in either mode. */
export function cancellationFeeLine({ cancelledAt }: InvoicedBooking, cents: Cents): InvoiceLine {
  const cause = cancelledAt
    ? `storniert am ${formatDay(berlinDay(cancelledAt))}`
    : 'nicht angereist';
  const label = `Stornogebühr laut Buchungsbedingungen, ${cause}`;
  return { label, quantity: 1, unitCents: cents, totalCents: cents, shares: [] };
}
