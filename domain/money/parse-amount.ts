import type { Parsed } from '../parsed';
import type { Cents } from './cents';

const SPELLINGS = [
  /^(?<whole>\d+)(?:[.,](?<fraction>\d{0,2}))?$/,
  /^(?<whole>)[.,](?<fraction>\d{1,2})$/,
  /^(?<whole>\d{1,3}(?:\.\d{3})+),(?<fraction>\d{0,2})$/,
  /^(?<whole>\d{1,3}(?:,\d{3})+)\.(?<fraction>\d{1,2})$/,
  /^(?<whole>\d{1,3}(?:[ ']\d{3})+)(?:[.,](?<fraction>\d{0,2}))?$/,
];

/** Reads an amount as Germans type it: 1.234,50, 99,5, 99.50, 99,- €. */
export function parseAmount(typed: string): Parsed<Cents> {
  const text = typed
    .normalize('NFKC')
    .replace(/^\s*(€|euro?)|(€|euro?)\s*$/gi, '')
    .trim()
    .replace(/(?<=[.,])[-–—]+$/, '');
  if (/^[-−–]/.test(text)) return { ok: false, message: 'Der Betrag darf nicht negativ sein.' };
  if (/^\d{1,3}[.,]\d{3}$/.test(text)) {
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
