import { isFromPortal, type PortalSource } from '../bookings/booking-values';
import { portalAccountOf } from '../bookings/portal-account';
import { daysBetween } from '../days/day';
import { percentOf, roundCents, sum, type Cents } from '../money/cents';
import type { Credit } from './credit';
import { MOST_STAYS_OF_A_CREDIT } from './credit-input';
import { inTurn } from './guest-shares';
import type { Share, StayAccount } from './stay-account';

const PAYERS: [PortalSource, RegExp][] = [
  ['BOOKING_COM', /booking\W?com|booking holdings/i],
  ['AIRBNB', /airbnb/i],
  [
    'BOOKING_PLATFORM',
    /portal|vrbo|fewo\W?direkt|homeaway|expedia|holidu|hometogo|e\W?domizil|traum\W?ferien|novasol|interhome/i,
  ],
];
const BOOKING_COM_REFERENCE = /^NO\.[a-z\d ]{16,17}\/ID\.\d+/i;

/** Per cent of the price: a payment fee is up to about 3, and a commission up to about 20. */
const MOST_DEVIATION = { ofKnownCommission: 4, ofUnknown: 25 };
/** Airbnb pays a day after the arrival; others pay monthly, or ahead of the stay. */
const PAYS_WITHIN_DAYS = { beforeArrival: 3, afterDeparture: 120 };

/** By the payer. A guest may well name the portal in the reference. */
export function payingPortal({ name, reference }: Credit): PortalSource | undefined {
  if (BOOKING_COM_REFERENCE.test(reference)) return 'BOOKING_COM';
  return PAYERS.find(([, payer]) => payer.test(name || reference))?.[0];
}

/** Every choice of one or more of the items. */
export const choicesOf = <Item>(items: readonly Item[]): Item[][] =>
  items
    .slice(0, MOST_STAYS_OF_A_CREDIT)
    .reduce<Item[][]>((sets, item) => [...sets, ...sets.map((set) => [...set, item])], [[]])
    .slice(1);

function claimOf(stay: StayAccount) {
  const { priceCents, receivedCents, openCents, commissionCents } = portalAccountOf(stay.booking);
  const { ofKnownCommission, ofUnknown } = MOST_DEVIATION;
  return {
    stay,
    openCents,
    commissionCents,
    grossCents: priceCents - receivedCents,
    leeway: percentOf(priceCents, commissionCents > 0 ? ofKnownCommission : ofUnknown),
  };
}
type Claim = ReturnType<typeof claimOf>;

const total = (claims: readonly Claim[], field: Exclude<keyof Claim, 'stay'>) =>
  sum(claims.map((claim) => claim[field]));
const deviation = (claims: readonly Claim[], cents: Cents) =>
  Math.abs(total(claims, 'openCents') - cents);
const feesExplain = (claims: readonly Claim[], cents: Cents) =>
  cents <= total(claims, 'grossCents') && deviation(claims, cents) <= total(claims, 'leeway');

/** Whether a payout differs from the expected one by no more than a fee would. */
export const isWithinFees = (stays: readonly StayAccount[], cents: Cents): boolean =>
  feesExplain(stays.map(claimOf), cents);

/** The stays that a payout is for: those that make up its sum, or else come closest to it. */
export function staysOfPayout(stays: readonly StayAccount[], source: PortalSource, credit: Credit) {
  const claims = stays
    .filter(
      ({ booking }) =>
        booking.source === source &&
        booking.status !== 'PENDING' &&
        daysBetween(credit.date, booking.checkInDate) <= PAYS_WITHIN_DAYS.beforeArrival &&
        daysBetween(booking.checkOutDate, credit.date) <= PAYS_WITHIN_DAYS.afterDeparture,
    )
    .sort((a, b) => a.booking.checkInDate.localeCompare(b.booking.checkInDate))
    .map(claimOf)
    .filter(({ openCents }) => openCents > 0)
    .slice(-MOST_STAYS_OF_A_CREDIT);
  const choices = choicesOf(claims).filter((choice) => feesExplain(choice, credit.cents));
  const exact = choices.filter((choice) => deviation(choice, credit.cents) === 0);
  // A portal pays stays in their order. Among all other choices, some come close by chance.
  const skipped = (choice: readonly Claim[]) =>
    claims.findLastIndex((claim) => choice.includes(claim)) +
    1 -
    choice.length -
    claims.findIndex((claim) => choice.includes(claim));
  const [best] = (exact.length > 0 ? exact : choices).sort(
    (a, b) => skipped(a) - skipped(b) || deviation(a, credit.cents) - deviation(b, credit.cents),
  );
  if (!best) return undefined;
  return { stays: best.map(({ stay }) => stay), isSure: exact.length === 1 && skipped(best) === 0 };
}

/** Whole cents in proportion to the weights, which add up to `cents` exactly. */
function inProportion(cents: Cents, weights: readonly number[]): Cents[] {
  const upTo = (count: number) => roundCents((cents * sum(weights.slice(0, count))) / sum(weights));
  return weights.map((_, index) => upTo(index + 1) - upTo(index));
}

/** Whether a payout can settle these stays by another commission, which is never below nothing. */
export function canSettle(stays: readonly StayAccount[], cents: Cents): boolean {
  if (!stays.every(({ booking }) => isFromPortal(booking))) return false;
  const claims = stays.map(claimOf);
  return claims.every(({ openCents }) => openCents > 0) && cents <= total(claims, 'grossCents');
}

function settlingSums(claims: readonly Claim[], cents: Cents): Cents[] {
  const surplus = cents - total(claims, 'openCents');
  // A shortfall is shared by what each expects, a surplus by the commission that it comes out of.
  const weights = claims.map((claim) => (surplus > 0 ? claim.commissionCents : claim.openCents));
  const differences = inProportion(surplus, weights);
  return claims.map(({ openCents }, index) => openCents + (differences[index] ?? 0));
}

/** With `settles`, all that the payout lacks of the price is the portal's; otherwise it stays open. */
export function payoutShares(
  stays: readonly StayAccount[],
  cents: Cents,
  settles: boolean,
): Share[] {
  const claims = stays.map(claimOf);
  const isSettled = settles && canSettle(stays, cents);
  const lacking = claims.map(({ openCents }) => openCents);
  const sums = isSettled ? settlingSums(claims, cents) : inTurn(cents, lacking);
  return claims.flatMap(({ stay, grossCents, openCents }, index) => {
    const own = sums[index] ?? 0;
    const commissionCents = isSettled && own !== openCents ? grossCents - own : undefined;
    return own > 0
      ? { stay, parts: [{ kind: 'PAYOUT' as const, cents: own }], commissionCents }
      : [];
  });
}
