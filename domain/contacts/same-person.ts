import { normaliseAddress } from '../input/email-address';
import { spellings } from '../search/spellings';
import { dialled } from './contact-search';

export interface Person {
  firstName?: string | null;
  lastName?: string | null;
  email?: string | null;
  otherEmails?: readonly string[] | null;
  phone?: string | null;
}

/** Titles, particles and stand-ins for a missing name, none of which tells people apart. */
const NOT_A_NAME = new Set(
  `herr herrn frau familie fam eheleute ehepaar dr prof med dipl ing mr mrs ms und and oder
   von vom van de der den zu zur ter ten unbekannt unbekannter gast guest`.split(/\s+/),
);
/** Fewer digits are an extension or a stand-in such as "0". */
const LEAST_PHONE_DIGITS = 7;

/** The words of a name as a bank or a portal may spell it: Müller, MUELLER and Muller are one. */
export function nameWords(name: string | null | undefined): string[] {
  const [plain] = spellings(name ?? '');
  return plain
    .split(/[^\p{L}]+/u)
    .filter((word) => word.length > 1 && !NOT_A_NAME.has(word))
    .map((word) => word.replace(/([aou])e+/g, '$1'));
}

const inAnyOrder = (words: readonly string[]) => words.toSorted().join(' ');

/** Equal for the same whole name in any order and spelling. One word alone names nobody. */
export function nameKey({ firstName, lastName }: Person): string | undefined {
  const words = [...nameWords(firstName), ...nameWords(lastName)];
  return words.length > 1 ? inAnyOrder(words) : undefined;
}

/** Equal for the same number, with or without its country code. */
export function phoneKey({ phone }: Person): string | undefined {
  const digits = dialled(phone ?? '');
  // A spreadsheet drops the leading zero or plus sign.
  const key = digits.replace(/^49(?=\d{10})/, '').replace(/^0+/, '');
  return key.length >= LEAST_PHONE_DIGITS && new Set(key).size > 1 ? key : undefined;
}

/** "Ralf und Inka Dettmering" is also "Inka Dettmering". */
function nameKeys(person: Person): (string | undefined)[] {
  const surname = nameWords(person.lastName);
  const given = surname.length > 0 ? nameWords(person.firstName) : [];
  return [nameKey(person), ...given.map((word) => inAnyOrder([word, ...surname]))];
}

/** The address that mails go to, and then those that merged contacts brought along. */
export const addressesOf = ({ email, otherEmails }: Person): string[] => [
  ...new Set([email ?? '', ...(otherEmails ?? [])].map(normaliseAddress).filter(Boolean)),
];

export const LIKENESS_LABELS = {
  NAME: 'gleicher Name',
  PHONE: 'gleiche Telefonnummer',
  EMAIL: 'gleiche E-Mail-Adresse',
} as const;
export type Likeness = keyof typeof LIKENESS_LABELS;

const share = (ours: readonly (string | undefined)[], theirs: readonly (string | undefined)[]) =>
  ours.some((key) => key !== undefined && theirs.includes(key));

/** Why two contacts are likely one person; empty where nothing says so. */
export function likenessOf(a: Person, b: Person): Likeness[] {
  const likeness: Likeness[] = [];
  if (share(nameKeys(a), nameKeys(b))) likeness.push('NAME');
  if (share([phoneKey(a)], [phoneKey(b)])) likeness.push('PHONE');
  if (share(addressesOf(a), addressesOf(b))) likeness.push('EMAIL');
  return likeness;
}
