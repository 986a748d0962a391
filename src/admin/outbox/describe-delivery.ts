import type { Delivery, DeliveryState } from '#domain/outbox/delivery';
import type { Tone } from '#kit';

export const DELIVERY_TONES: Record<DeliveryState, Tone> = {
  WAITING: 'warning',
  SENT: 'neutral',
  FAILED: 'danger',
  UNKNOWN: 'warning',
};

/** Why it is not sent, and whether anything will happen by itself. */
export function describeDelivery({ state, problem }: Delivery): string {
  const cause =
    problem ?? (state === 'UNKNOWN' && 'Der Versand läuft noch oder wurde unterbrochen.');
  const next = state === 'WAITING' && 'Der Versand wird automatisch wiederholt.';
  return [cause, next].filter(Boolean).join(' ');
}
