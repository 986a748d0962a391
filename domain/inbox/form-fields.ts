import { LIMITS } from '../limits';
import { addressesIn, mailboxIn } from '../mail/addresses';
import { fold } from '../mail/plain-text';

const MAX_LINES = 200;
const OWNER = String.raw`(?:(?:ihre?|deine?|your|gast|gaeste|guest|kunden?|absender|kontakt|contact)[ -]?)?`;
const OF_OWNER = String.raw`(?: (?:des|vom) (?:gast|absender|kunden|interessent|anfragend)\w{0,2})?`;

const label = (names: string) => new RegExp(`^${OWNER}(?:${names})${OF_OWNER}$`);

const LABELS = {
  address: label('e?-? ?mail(?:[ -]?add?ress?e?)?|antwort(?:adresse| an)|reply[ -]to'),
  firstName: label('vorname|first ?name|voornaam'),
  lastName: label('nachname|familienname|last ?name|surname|achternaam'),
  name: label('name|naam|full name|vor-? ?(?:und|/|&) ?(?:nach|zu)name'),
  sender: /^(?:von|from|absender|gast|guest|kunde|kontakt|interessent|anfrage von)$/,
  phone: label('tel(?:efon|ephone)?\\.?(?:[ -]?(?:nummer|nr\\.?))?|phone(?: number)?|mobil|handy'),
  request: label(
    'nachricht(?:entext)?|mitteilung|bemerkung(?:en)?|kommentar|anfrage|message(?: body)?|anreise\\w{0,5}|(?:reise)?zeitraum|arrival|check-?in',
  ),
};
type Field = keyof typeof LABELS;

export interface FormFields {
  name?: string;
  address?: string;
  phone?: string;
  /** It has a field for a message or a stay, which no signature has. */
  hasRequest: boolean;
}

function fieldOf(written: string): Field | undefined {
  const folded = fold(written)
    .replace(/[*_|•]|^- /g, '')
    .trim();
  return (Object.keys(LABELS) as Field[]).find((field) => LABELS[field].test(folded));
}

/** "Name: Jan", or a table's "Name Jan", or the label alone with its value on the next line. */
function splitLine(line: string): [Field, string] | undefined {
  const words = line.split(/\s+/);
  const [, before = line, after = ''] = /^([^:=]{1,40})[:=](.*)/.exec(line) ?? [];
  const labelled = before.length <= 40 && fieldOf(before);
  if (labelled) return [labelled, after.replace(/^[*_|\s]+/, '')];
  const cell = words.length <= 5 && fieldOf(words[0] ?? '');
  return cell && cell !== 'sender' ? [cell, words.slice(1).join(' ')] : undefined;
}

function valuesOf(text: string): Map<Field, string> {
  const lines = text
    .split('\n', MAX_LINES)
    .map((line) => line.slice(0, 300).trim())
    .filter(Boolean);
  const values = new Map<Field, string>();
  for (const [index, line] of lines.entries()) {
    const [field, value] = splitLine(line) ?? [];
    const next = lines[index + 1] ?? '';
    const isLabel = /^[^:@]{1,40}:/.test(next) || splitLine(next);
    // "Von: 03.07.2027" is an arrival.
    if (!field || values.has(field) || (field === 'sender' && /^\d[\d.]/.test(value ?? '')))
      continue;
    values.set(field, value || (isLabel ? '' : next));
  }
  return values;
}

/** Who filled in the form that this text came from, as far as its labelled lines say. */
export function readForm(text: string): FormFields {
  const values = valuesOf(text);
  const value = (field: Field) => values.get(field) ?? '';
  const named = mailboxIn(value('name'));
  const sender = mailboxIn(value('sender'));
  const lastName = value('lastName') || named.name;
  const name = lastName.includes(value('firstName'))
    ? lastName
    : `${value('firstName')} ${lastName}`;
  const phone = /^[+(\d][\d ()/-]{5,}/.exec(value('phone'))?.[0].trim();
  return {
    name: (name.trim() || sender.name).replace(/^(?:herr|frau) /i, '') || undefined,
    address: addressesIn(value('address'))[0] ?? (named.address || sender.address || undefined),
    phone: phone?.slice(0, LIMITS.phone),
    hasRequest: values.has('request'),
  };
}
