import { z } from 'zod';
import { day, emailAddress, euros, line, time, wholeNumber } from '../input/fields';
import { LIMITS } from '../limits';
import {
  DEFAULT_SETTINGS,
  earliestFirst,
  SEASON_RULES,
  type PublicSettings,
} from './public-settings';
import { parseDayOfYear } from './day-of-year';
import type { SettingDefinition } from './setting-definition';
import { blankOr, webAddress } from './setting-fields';

function define<Key extends keyof PublicSettings>(
  key: Key,
  schema: z.ZodType<PublicSettings[Key]>,
): SettingDefinition<PublicSettings[Key]> {
  return { key, schema, defaults: DEFAULT_SETTINGS[key], isPublic: true };
}

export const TURNOVER = define(
  'sameDayTurnover',
  z.object({
    allowSameDayTurnover: z.boolean(),
    checkoutTime: time('Check-out bis'),
    checkinTime: time('Check-in ab'),
    cleaningTimeMinutes: wholeNumber('Reinigungszeit', 0, 600),
  }),
);

export const STAY = define(
  'stay',
  z
    .object({
      seasonRule: z.enum(SEASON_RULES),
      includedGuests: wholeNumber('Personen im Grundpreis', 1, LIMITS.contactGuests),
      childFromAge: wholeNumber('Kinder zahlen ab', 0, LIMITS.childAge + 1),
      adultFromAge: wholeNumber('Erwachsenenpreis ab', 0, LIMITS.childAge + 1),
      quietFrom: time('Nachtruhe ab'),
      quietUntil: time('Nachtruhe bis'),
      replyWithinHours: wholeNumber('Antwort auf Anfragen innerhalb von', 1, 168),
    })
    .refine(({ childFromAge, adultFromAge }) => childFromAge <= adultFromAge, {
      path: ['adultFromAge'],
      error: 'Der Erwachsenenpreis kann nicht vor dem Kinderpreis beginnen.',
    }),
);

function discountPercent(label: string) {
  const message = `„${label}“ muss zwischen 0 und 100 % liegen, mit höchstens zwei Nachkommastellen.`;
  return z.number(message).min(0, message).max(100, message).multipleOf(0.01, message);
}

const lengthDiscounts = z
  .array(
    z.object({
      fromNights: wholeNumber('Ab Nächten', 2, LIMITS.stayNights),
      percent: discountPercent('Rabatt'),
    }),
  )
  .max(10, 'Es sind höchstens 10 Rabattstufen möglich.')
  .overwrite((steps) => steps.toSorted((a, b) => a.fromNights - b.fromNights))
  .refine(
    (steps) => new Set(steps.map(({ fromNights }) => fromNights)).size === steps.length,
    'Zwei Rabattstufen beginnen bei derselben Zahl von Nächten.',
  );

export const PRICE_RULES = define(
  'priceRules',
  z.object({
    gapNights: wholeNumber('Lücken bis', 0, 30),
    lengthDiscounts,
    returningPercent: discountPercent('Rabatt für Stammgäste'),
  }),
);

export const INSTANT_BOOKING = define(
  'instantBooking',
  z.object({ enabled: z.boolean(), leadDays: wholeNumber('Vorlauf', 0, 365) }),
);

export const PAYMENT = define(
  'payment',
  z.object({
    depositPercent: wholeNumber('Anzahlung', 0, 100),
    depositDueDays: wholeNumber('Anzahlung fällig nach', 0, 90),
    balanceDueDays: wholeNumber('Restzahlung fällig', 0, 365),
  }),
);

const cancellationScale = z
  .array(
    z.object({
      fromDays: wholeNumber('Tage vor Anreise', 0, 730),
      percent: wholeNumber('Gebühr', 0, 100),
    }),
  )
  .max(10, 'Die Stornostaffel darf höchstens 10 Stufen haben.')
  .overwrite(earliestFirst)
  .refine(
    (steps) => steps.at(-1)?.fromDays === 0,
    'Die letzte Stufe muss bis zur Anreise reichen, also bis 0 Tage.',
  )
  .refine(
    (steps) => new Set(steps.map(({ fromDays }) => fromDays)).size === steps.length,
    'Zwei Stufen haben dieselbe Frist.',
  )
  .refine(
    (steps) => steps.every(({ percent }, index) => percent >= (steps[index - 1]?.percent ?? 0)),
    'Die Gebühr darf nicht sinken, wenn die Anreise näher rückt.',
  );

export const CANCELLATION = define('cancellation', z.object({ scale: cancellationScale }));

const dayOfYear = (label: string) =>
  line(label, 30).transform((typed, context) => {
    const parsed = parseDayOfYear(typed);
    if (!parsed) context.addIssue(`„${label}“ muss ein Tag ohne Jahr sein, etwa 15.03.`);
    return parsed ?? z.NEVER;
  });

const resortTaxRates = {
  highRate: euros('Satz in der Hauptsaison', LIMITS.resortTaxRateEuros),
  lowRate: euros('Satz in der übrigen Zeit', LIMITS.resortTaxRateEuros),
};

const resortTaxChanges = z
  .array(z.object({ from: day('Gilt ab'), ...resortTaxRates }))
  .max(30, 'Es sind höchstens 30 Änderungen des Gästebeitrags möglich.')
  .overwrite((changes) => changes.toSorted((a, b) => a.from.localeCompare(b.from)))
  .refine(
    (changes) => new Set(changes.map(({ from }) => from)).size === changes.length,
    'Zwei neue Sätze beginnen am selben Tag.',
  );

export const RESORT_TAX = define(
  'resortTax',
  z.object({
    fromAge: wholeNumber('Beitragspflichtig ab', 0, LIMITS.childAge + 1),
    ...resortTaxRates,
    highFrom: dayOfYear('Hauptsaison vom'),
    highUntil: dayOfYear('Hauptsaison bis'),
    changes: resortTaxChanges.nullish(),
  }),
);

export const HOSTS = define(
  'hosts',
  z.object({
    names: blankOr(line('Ihre Namen', 2 * LIMITS.name)),
    street: blankOr(line('Straße und Hausnummer', LIMITS.name)),
    postalCode: blankOr(line('Postleitzahl', 10)),
    city: blankOr(line('Ort', LIMITS.name)),
    email: blankOr(emailAddress()),
    phone: blankOr(line('Telefon', LIMITS.phone)),
    phoneHours: blankOr(line('Telefonzeiten', LIMITS.name)),
    vatId: blankOr(line('Umsatzsteuer- oder Wirtschafts-ID', 30)),
    socialUrl: blankOr(webAddress('Social-Media-Profil')),
    hospitalName: blankOr(line('Nächstes Krankenhaus', LIMITS.name)),
    hospitalPhone: blankOr(line('Telefon des Krankenhauses', LIMITS.phone)),
  }),
);

export const PUBLIC_SETTINGS: readonly SettingDefinition<object>[] = [
  TURNOVER,
  STAY,
  PRICE_RULES,
  INSTANT_BOOKING,
  PAYMENT,
  CANCELLATION,
  RESORT_TAX,
  HOSTS,
];
