import { z } from 'zod';
import { formatCents, toCents } from '../money/cents';
import { Refusal } from '../refusal';
import type { SettingDefinition } from '../settings/setting-definition';
import { priceOrFee, type Accountable } from './accountable';
import { BOOKING_SOURCE_LABELS, type PortalSource } from './booking-values';

function rate(source: PortalSource) {
  const message = `„${BOOKING_SOURCE_LABELS[source]}“ muss zwischen 0 und 100 liegen.`;
  return z.number(message).min(0, message).max(100, message);
}

/** Per cent of the price that each portal keeps, unless a booking names its own commission. */
export const COMMISSIONS: SettingDefinition<Record<PortalSource, number>> = {
  key: 'commissions',
  defaults: { BOOKING_COM: 15, AIRBNB: 15.5, BOOKING_PLATFORM: 0 },
  schema: z.object({
    BOOKING_COM: rate('BOOKING_COM'),
    AIRBNB: rate('AIRBNB'),
    BOOKING_PLATFORM: rate('BOOKING_PLATFORM'),
  }),
};

/** A commission is kept as an unrounded share, so that it follows the price or the fee. */
export function commissionPercentOf(booking: Accountable, euros: number): number {
  const [price, commission] = [priceOrFee(booking), toCents(euros)];
  if (commission > price) {
    const most = formatCents(price);
    throw new Refusal('INVALID', `Die Provision kann nicht höher sein als der Preis: ${most}.`);
  }
  return price === 0 ? 0 : (commission * 100) / price;
}
