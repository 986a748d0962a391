import { countNights, nightsOf, type Day, type Stay } from '../days/day';
import { sum, toCents, type Cents } from '../money/cents';
import type { PublicSettings } from '../settings/public-settings';
import { agesOf, type Party } from '../stays/party';
import { DEFAULT_SHORT_STAY_NIGHTS, tariffOn, type Tariff } from './tariff';

export const PRICE_LINE_KINDS = [
  'NIGHTS',
  'SHORT_STAY',
  'EXTRA_GUEST',
  'CLEANING',
  'AGREED',
] as const;

export interface PriceLine {
  kind: (typeof PRICE_LINE_KINDS)[number];
  label: string;
  quantity: number;
  unitCents: Cents;
}

/** A stay that fills a gap is never a short one. */
type PricedStay = Stay & { fillsGap?: boolean };

type StayRules = PublicSettings['stay'];

export const lineTotal = ({ quantity, unitCents }: PriceLine): Cents => quantity * unitCents;
export const linesTotal = (lines: readonly PriceLine[]): Cents => sum(lines.map(lineTotal));

export function agreedPriceLine(price: Cents): PriceLine {
  return { kind: 'AGREED', label: 'Unterkunft, vereinbarter Preis', quantity: 1, unitCents: price };
}

function once(kind: PriceLine['kind'], label: string, unitCents: Cents): PriceLine {
  return { kind, label, quantity: 1, unitCents };
}

function rentLines(tariff: Tariff, isShort: boolean): PriceLine[] {
  const base = toCents(tariff.baseRatePerNight);
  const rate = (isShort && toCents(tariff.shortStayRatePerNight)) || base;
  return [
    once('NIGHTS', `Übernachtung (${tariff.name})`, Math.min(base, rate)),
    once('SHORT_STAY', 'Kurzaufenthaltszuschlag', Math.max(0, rate - base)),
  ];
}

function extraGuestLine(tariff: Tariff, age: number, rules: StayRules): PriceLine {
  const { childFromAge, adultFromAge } = rules;
  if (age >= adultFromAge) {
    const rate = toCents(tariff.extraAdultRate ?? tariff.extraPersonRate);
    return once('EXTRA_GUEST', `Weitere Person ab ${adultFromAge} Jahren`, rate);
  }
  const label = `Weiteres Kind von ${childFromAge} bis ${adultFromAge - 1} Jahren`;
  return once('EXTRA_GUEST', label, age >= childFromAge ? toCents(tariff.extraPersonRate) : 0);
}

/** Joins equal lines, orders them by kind, and drops surcharges of nothing. */
function tally(lines: readonly PriceLine[]): PriceLine[] {
  const joined = new Map<string, PriceLine>();
  for (const line of lines.filter(({ kind, unitCents }) => kind === 'NIGHTS' || unitCents > 0)) {
    const key = `${line.label}/${line.unitCents}`;
    joined.set(key, { ...line, quantity: (joined.get(key)?.quantity ?? 0) + line.quantity });
  }
  const rank = ({ kind }: PriceLine) => PRICE_LINE_KINDS.indexOf(kind);
  return [...joined.values()].sort((a, b) => rank(a) - rank(b));
}

const isShortStay = (stay: PricedStay, arrival: Tariff) =>
  !stay.fillsGap && countNights(stay) <= (arrival.shortStayNights ?? DEFAULT_SHORT_STAY_NIGHTS);

/** What one night costs within `stay`; without one, as the first night of a stay that is not short. */
export function nightLines(
  night: Day,
  stay: PricedStay | undefined,
  party: Party,
  tariffs: readonly Tariff[],
  rules: StayRules,
): PriceLine[] | undefined {
  const arrival = tariffOn(stay?.checkIn ?? night, tariffs);
  const tariff = rules.seasonRule === 'PER_NIGHT' ? tariffOn(night, tariffs) : arrival;
  if (!arrival || !tariff) return undefined;
  const extraAges = agesOf(party).slice(rules.includedGuests);
  return [
    ...rentLines(tariff, stay !== undefined && isShortStay(stay, arrival)),
    ...extraAges.map((age) => extraGuestLine(tariff, age, rules)),
  ];
}

/** The accommodation price before any discount; undefined where a night has no tariff. */
export function priceLines(
  stay: PricedStay,
  party: Party,
  tariffs: readonly Tariff[],
  rules: StayRules,
): PriceLine[] | undefined {
  const arrival = tariffOn(stay.checkIn, tariffs);
  const nights = nightsOf(stay).map((night) => nightLines(night, stay, party, tariffs, rules));
  if (!arrival || nights.length === 0 || !nights.every((lines) => lines !== undefined)) {
    return undefined;
  }
  const cleaning = isShortStay(stay, arrival) ? toCents(arrival.cleaningFee) : 0;
  return tally([once('CLEANING', 'Endreinigung', cleaning), ...nights.flat()]);
}
