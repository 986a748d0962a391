import { z } from 'zod';
import { isEmailAddress, normaliseAddress } from './email-address';
import { parseDay } from '../days/parse-day';
import { LIMITS } from '../limits';
import { toCents, toEuros } from '../money/cents';

// Building blocks for the schemas that a form and its function share. Each message names its field.

const count = (number: number) => number.toLocaleString('de-DE');
const missing = (label: string) => `Bitte füllen Sie das Feld „${label}“ aus.`;

function limited(label: string, max: number, tidy: (text: string) => string) {
  return z
    .string(missing(label))
    .overwrite((text) => tidy(text.normalize('NFC')).trim())
    .max(max, { error: `„${label}“ darf höchstens ${count(max)} Zeichen lang sein.`, abort: true });
}

const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ');
const manyLines = (text: string) => text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]/gu, '');

/** Left empty means null; left out stays undefined, which in an update means "unchanged". */
export function optional<Schema extends z.ZodType>(schema: Schema) {
  const blankToNull = (value: z.input<Schema> | null | undefined) =>
    typeof value === 'string' && value.trim() === '' ? null : value;
  return z.preprocess(blankToNull, schema.nullish()).optional();
}

export const line = (label: string, max: number) =>
  limited(label, max, oneLine).min(1, missing(label));

/** For a stored text that cannot be null, but may be empty. */
export const lineOrEmpty = (label: string, max: number) =>
  limited(label, max, oneLine)
    .nullable()
    .transform((typed) => typed ?? '');

export const text = (label: string, max: number = LIMITS.message) =>
  limited(label, max, manyLines).min(1, missing(label));

export const emailAddress = (label = 'E-Mail') =>
  limited(label, LIMITS.email, normaliseAddress)
    .min(1, { error: missing(label), abort: true })
    .refine(isEmailAddress, 'Bitte geben Sie eine gültige E-Mail-Adresse ein.');

export const day = (label: string) =>
  z.string(missing(label)).transform((typed, context) => {
    const parsed = parseDay(typed.slice(0, 60));
    if (parsed.ok) return parsed.value;
    context.addIssue(`${label}: ${parsed.message}`);
    return z.NEVER;
  });

export const time = (label: string) =>
  z
    .string(missing(label))
    .regex(/^([01]\d|2[0-3]):[0-5]\d$/, `„${label}“ muss eine Uhrzeit wie 15:00 sein.`);

export function wholeNumber(label: string, min: number, max: number) {
  const message = `„${label}“ muss eine ganze Zahl von ${count(min)} bis ${count(max)} sein.`;
  return z.number(message).int(message).min(min, message).max(max, message);
}

/** Euros, rounded to the cent. */
export const euros = (label: string, max: number = LIMITS.amountEuros) =>
  z
    .number(missing(label))
    .min(0, `„${label}“ darf nicht negativ sein.`)
    .max(max, `„${label}“ darf höchstens ${count(max)} € betragen.`)
    .overwrite((amount) => toEuros(toCents(amount)));

export const unitPrice = (label: string) => euros(label, LIMITS.unitPriceEuros);

export const childAges = () =>
  z
    .array(wholeNumber('Alter des Kindes', 0, LIMITS.childAge))
    .max(LIMITS.contactGuests, 'Das sind zu viele Kinder.');

export const id = () => z.string().min(1).max(200);

/** Chosen by the sender once per form, so that a second click changes nothing. */
export const requestId = () => optional(z.string().max(200));
