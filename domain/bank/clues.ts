import { nameWords } from '../contacts/same-person';
import { daysBetween, type Day } from '../days/day';
import { parseDay } from '../days/parse-day';
import { bookingNumber } from '../payments/girocode';
import { rowsOf } from '../payments/ledger';
import type { Credit } from './credit';
import type { StayAccount } from './stay-account';

export const CLUE_LABELS = {
  BOOKING_NUMBER: 'Buchungsnummer',
  INVOICE_NUMBER: 'Rechnungsnummer',
  NAME: 'Name',
  SURNAME: 'Nachname',
  ARRIVAL: 'Anreisetag',
  PORTAL: 'Portal',
  AMOUNT: 'Betrag',
} as const;
export type Clue = keyof typeof CLUE_LABELS;

/** A name says nothing about a stay that is further from the credit than this. */
const NAME_COUNTS_DAYS = { beforeArrival: 3 * 366, afterDeparture: 366 };

/** A booking number has no O, and banks break a line in the middle of a word. */
function codesIn(reference: string): Set<string> {
  const upper = reference.toUpperCase();
  const words = upper.split(/[^A-Z\d]+/);
  const labelled = upper.replace(/[^A-Z\d]/g, '').matchAll(/BUCHUNG(?:SNUMMER|SNR|NR)?(?=(.{6}))/g);
  const codes = [...words, ...Array.from(labelled, ([, code = '']) => code)];
  return new Set(codes.map((code) => code.replaceAll('O', '0')));
}

function invoicesIn(reference: string): Set<string> {
  const found = reference.matchAll(/(?:^|[^\d.])(20\d\d) ?[-/ ]? ?(\d{4})(?!\d)/g);
  return new Set(Array.from(found, ([, year, sequence]) => `${year}-${sequence}`));
}

function daysIn(reference: string): Set<Day> {
  const written = reference.match(/\d\d?\.\d\d?\.(?:\d{4}|\d\d)/g) ?? [];
  return new Set(written.map((day) => parseDay(day)).flatMap((day) => (day.ok ? day.value : [])));
}

const readCredit = ({ date, name, reference }: Credit) => ({
  date,
  payer: nameWords(name).sort().join(' '),
  words: new Set(nameWords(`${name} ${reference}`)),
  codes: codesIn(reference),
  invoices: invoicesIn(reference),
  days: daysIn(reference),
});

const readStay = ({ booking, guest, invoiceNumbers, payments }: StayAccount) => ({
  booking,
  invoiceNumbers,
  number: bookingNumber(booking.id),
  surname: nameWords(guest.lastName),
  givenNames: nameWords(guest.firstName),
  // Whoever sent the deposit, a partner say, is likely to send the rest.
  payers: rowsOf(payments).map(({ payer }) => nameWords(payer).sort().join(' ')),
});

function cluesBetween(credit: ReturnType<typeof readCredit>, stay: ReturnType<typeof readStay>) {
  const { checkInDate, checkOutDate } = stay.booking;
  const isNamed = (word: string) => credit.words.has(word);
  const clues: Clue[] = [];
  if (credit.codes.has(stay.number)) clues.push('BOOKING_NUMBER');
  if (stay.invoiceNumbers.some((number) => credit.invoices.has(number)))
    clues.push('INVOICE_NUMBER');
  const isWhole = stay.surname.every(isNamed) && stay.givenNames.some(isNamed);
  const hasPaidBefore = credit.payer !== '' && stay.payers.includes(credit.payer);
  const isNear = () =>
    daysBetween(credit.date, checkInDate) <= NAME_COUNTS_DAYS.beforeArrival &&
    daysBetween(checkOutDate, credit.date) <= NAME_COUNTS_DAYS.afterDeparture;
  if ((hasPaidBefore || stay.surname.some(isNamed)) && isNear())
    clues.push(isWhole || hasPaidBefore ? 'NAME' : 'SURNAME');
  if (credit.days.has(checkInDate)) clues.push('ARRIVAL');
  return clues;
}

export const namesByNumber = (clues: readonly Clue[]): boolean =>
  clues.includes('BOOKING_NUMBER') || clues.includes('INVOICE_NUMBER');

export interface Lead {
  stayId: string;
  clues: Clue[];
}

/** Gives the stays that a credit's words point to. A number rules out those that have only a name. */
export function leadFinder(stays: readonly StayAccount[]): (credit: Credit) => Lead[] {
  const known = stays.map(readStay);
  return (credit) => {
    const read = readCredit(credit);
    const leads = known.flatMap((stay) => {
      const clues = cluesBetween(read, stay);
      return clues.length > 0 ? { stayId: stay.booking.id, clues } : [];
    });
    const numbered = leads.filter(({ clues }) => namesByNumber(clues));
    return numbered.length > 0 ? numbered : leads;
  };
}
