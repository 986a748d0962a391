import { MASK, type Mask } from './mask-secrets';

/** What editors can read, and people can write their own words into. */
export const MASKED_MODELS = [
  'BlackoutDay',
  'Booking',
  'BookingEvent',
  'BookingService',
  'CheckIn',
  'Contact',
  'ContactCommunication',
  'ImportedStay',
  'OutboxEntry',
  'Payment',
  'Review',
  'SpamCommunication',
] as const;

export const isMasked = (model: string): boolean => MASKED_MODELS.some((name) => name === model);

/**
 * By name, so that a new field of such a kind is covered. Names, addresses and ids are left alone:
 * a postcode that equals a key code must stay a postcode.
 */
const FREE_TEXT =
  /(?:^|[a-z])(?:[Nn]otes?|[Mm]essage|[Ss]ubject|[Dd]escription|[Ss]ummary|[Rr]eference|[Tt]ext|Html|Reasons?|Detail|Requests|Indicators)$|^(?:content|changes|attachments)$/;

type Fields = Record<string, unknown>;

/** Gives the same value where nothing is hidden. `N` is a number as a backup spells it. */
function maskValue(value: unknown, mask: Mask): unknown {
  if (typeof value === 'string') return mask(value);
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value as Fields);
  const masked = entries.map(([key, item]) =>
    key === 's3Key' || key === 'N' ? item : maskValue(item, mask),
  );
  if (masked.every((item, index) => item === entries[index]?.[1])) return value;
  return Array.isArray(value)
    ? masked
    : Object.fromEntries(entries.map(([key], index) => [key, masked[index]]));
}

export const freeTextOf = (record: object): Fields =>
  Object.fromEntries(Object.entries(record).filter(([name]) => FREE_TEXT.test(name)));

export const showsMask = (record: object): boolean =>
  JSON.stringify(freeTextOf(record)).includes(MASK);

/** Those fields of a record that hold a secret, each with its secrets hidden. */
export function maskedFields(record: object, mask: Mask): Fields {
  return Object.fromEntries(
    Object.entries(freeTextOf(record)).flatMap(([name, value]) => {
      const masked = maskValue(value, mask);
      return masked === value ? [] : [[name, masked]];
    }),
  );
}
