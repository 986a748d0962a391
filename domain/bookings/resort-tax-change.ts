import { toCents, type Cents } from '../money/cents';
import { resortTax, type ResortTaxRule } from '../pricing/resort-tax';
import { partyOf, stayOf, type BookedParty } from '../stays/booked-stay';
import { isCalledOff, type Accountable } from './accountable';

interface Taxable extends Accountable, BookedParty {
  resortTaxExemptGuests?: number | null;
  invoiceIds: readonly string[];
}

export const OBSTACLE_LABELS = { PAID: 'schon bezahlt', INVOICED: 'schon abgerechnet' } as const;

export interface ResortTaxChange {
  fromCents: Cents;
  toCents: Cents;
  /** Why the booking keeps its sum, if it does. */
  obstacle: keyof typeof OBSTACLE_LABELS | undefined;
}

function obstacleOf({ resortTaxPaidAmount, invoiceIds }: Taxable): ResortTaxChange['obstacle'] {
  if (resortTaxPaidAmount) return 'PAID';
  // Documents and their reversals alternate, so an odd count ends in one that stands.
  return invoiceIds.length % 2 === 1 ? 'INVOICED' : undefined;
}

/** What that rule would make of a booking's resort tax; undefined where it changes nothing. */
export function resortTaxChange(
  booking: Taxable,
  rule: ResortTaxRule,
): ResortTaxChange | undefined {
  const before = toCents(booking.resortTaxAmount);
  const exempt = booking.resortTaxExemptGuests ?? 0;
  const after = resortTax(stayOf(booking), partyOf(booking), rule, exempt);
  if (after === before || isCalledOff(booking)) return undefined;
  return { fromCents: before, toCents: after, obstacle: obstacleOf(booking) };
}
