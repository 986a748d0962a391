import { z } from 'zod';
import { addDays, daysBetween } from '../days/day';
import { daysOf, runsOf, type DayRange } from '../days/day-runs';
import { day, line, optional, unitPrice } from '../input/fields';
import { LIMITS } from '../limits';
import { toCents, toEuros } from '../money/cents';
import { tariffOn, type Tariff } from '../pricing/tariff';
import { Refusal } from '../refusal';
import { newTariffStart } from './new-tariff';
import { surchargeOf } from './surcharge';
import { TOP_PRIORITY } from './tariff-input';

export const markedDaysInput = z
  .object({
    from: day('Erste Nacht'),
    to: day('Letzte Nacht'),
    rate: unitPrice('Preis pro Nacht').refine(
      (rate) => rate > 0,
      'Der Preis muss über 0 € liegen.',
    ),
    name: optional(line('Name', LIMITS.name)),
  })
  .refine(({ from, to }) => from <= to, {
    path: ['to'],
    error: 'Die letzte Nacht darf nicht vor der ersten liegen.',
  })
  .refine(({ from, to }) => !(daysBetween(from, to) > LIMITS.stayNights), {
    path: ['to'],
    error: 'Bitte markieren Sie höchstens ein Jahr auf einmal.',
  });

type MarkedDays = z.output<typeof markedDaysInput>;

/** A short stay keeps its surcharge. */
function ratesOf(rate: number, surcharge: number | undefined) {
  const short = toEuros(Math.max(0, toCents(rate) + toCents(surcharge)));
  return { baseRatePerNight: rate, shortStayRatePerNight: surcharge === undefined ? null : short };
}

function layerOver(
  below: Tariff | undefined,
  run: DayRange,
  marked: MarkedDays,
  all: readonly Tariff[],
): Tariff {
  const start = newTariffStart(below ? [{ ...below, isSpecialOffer: false }] : all, run.from);
  return {
    ...start.fields,
    ...ratesOf(marked.rate, start.surcharge),
    arrivalDays: below?.arrivalDays,
    name: marked.name ?? 'Sondertermin',
    validFrom: run.from,
    validTo: run.to,
    priority: below ? Math.min(TOP_PRIORITY, (below.priority ?? 0) + 1) : 0,
  };
}

/**
 * The writes after which exactly the marked days cost the typed price, under the rules that they
 * had. A tariff that lies wholly within them is changed. Over any other a new one is laid, so
 * deleting that one brings the old price back.
 */
export function tariffsForDays<T extends Tariff>(marked: MarkedDays, tariffs: readonly T[]) {
  const changed = new Map<T, T>();
  const added: Tariff[] = [];
  for (const { value: below, ...run } of runsOf(marked, (night) => tariffOn(night, tariffs))) {
    if (below && marked.from <= below.validFrom && below.validTo <= marked.to) {
      const rates = ratesOf(marked.rate, surchargeOf(below));
      changed.set(below, { ...below, ...rates, name: marked.name ?? below.name });
      continue;
    }
    added.push(layerOver(below, run, marked, tariffs));
    // At the top priority only the later start wins, so one that begins on the same day gives way.
    if (below?.priority === TOP_PRIORITY && below.validFrom === run.from) {
      changed.set(below, { ...below, validFrom: addDays(run.to, 1) });
    }
  }
  requireIntendedRates(marked, tariffs, [
    ...tariffs.map((old) => changed.get(old) ?? old),
    ...added,
  ]);
  return { changed: [...changed.values()], added };
}

/** Several tariffs of the top priority can be tangled so that no layer wins. */
function requireIntendedRates(
  marked: MarkedDays,
  before: readonly Tariff[],
  after: readonly Tariff[],
) {
  const rateOn = (night: string, tariffs: readonly Tariff[]) =>
    tariffOn(night, tariffs)?.baseRatePerNight;
  const isRight = daysOf({ from: marked.from, to: addDays(marked.to, LIMITS.stayNights) }).every(
    (night) => rateOn(night, after) === (night <= marked.to ? marked.rate : rateOn(night, before)),
  );
  if (isRight) return;
  throw new Refusal(
    'INVALID',
    `An diesen Tagen überschneiden sich mehrere Preise mit der Priorität ${TOP_PRIORITY}. Bitte senken Sie zuerst eine davon.`,
  );
}
