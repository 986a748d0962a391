import type { Parsed } from '../parsed';
import type { Cents } from './cents';

const SPELLINGS = [
  /^(?<whole>\d+)(?:[.,](?<fraction>\d{0,2}))?$/,
  /^(?<whole>)[.,](?<fraction>\d{1,2})$/,
  /^(?<whole>[1-9]\d{0,2}(?:[. ']\d{3})+)(?:[.,](?<fraction>\d{0,2}))?$/,
  /^(?<whole>[1-9]\d{0,2}(?:,\d{3})+)\.(?<fraction>\d{0,2})$/,
];
const EURO = String.raw`(?:€|euros?|eur\.?)`;
const CENT = String.raw`(?:cents?|ct\.?)`;
/** "99 Euro 50", "50 Cent". In "99 € 5" the 5 could be 5 or 50 cents. */
const SPOKEN = new RegExp(
  String.raw`^(?:([\d.]+) ?${EURO} ?(?:und )?(\d\d$|\d\d?(?= ?${CENT}))|(\d\d?)(?= ?${CENT}))(?: ?${CENT})?$`,
);

/** The figures alone, without the currency and the dash that stands for "no cents". */
function figuresOf(typed: string): string {
  const text = typed
    .replace(/[’´]/g, "'")
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim();
  const [spoken, euros = '0', cents, centsAlone] = SPOKEN.exec(text) ?? [];
  if (spoken) return `${euros},${(cents ?? centsAlone ?? '').padStart(2, '0')}`;
  return text
    .replace(new RegExp(`^${EURO} ?| ?${EURO}(?=[.,]?[-–—]*$)`, 'g'), '')
    .replace(/ ?([.,]) ?/g, '$1')
    .replace(/(?<=[.,])[-–—]+$/, '');
}

/** Reads an amount as Germans type it: 1.250 €, 1.234,50, 99,5, 99.50, 99,- €, 99 Euro 50. */
export function parseAmount(typed: string): Parsed<Cents> {
  const text = figuresOf(typed);
  if (/^[-−–]/.test(text)) return { ok: false, message: 'Der Betrag darf nicht negativ sein.' };
  // A point before three digits marks thousands here. A comma there is English, or a digit too many.
  if (/^(\d{1,3},|0\.)\d{3}$/.test(text)) {
    const message = `„${text}“ ist nicht eindeutig. Bitte schreiben Sie den Betrag mit Cent, zum Beispiel 1.234,00 oder 1,23.`;
    return { ok: false, message };
  }
  const groups = SPELLINGS.map((spelling) => spelling.exec(text)?.groups).find(Boolean);
  const { whole = '', fraction = '' } = groups ?? {};
  const value = Number(whole.replace(/\D/g, '')) * 100 + Number(fraction.padEnd(2, '0'));
  return groups && Number.isSafeInteger(value)
    ? { ok: true, value }
    : { ok: false, message: 'Bitte geben Sie einen Betrag ein, zum Beispiel 99,50.' };
}
