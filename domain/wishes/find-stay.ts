import type { Day, Stay } from '../days/day';
import { splitQuoted } from '../mail/own-words';
import { fold } from '../mail/plain-text';
import { maskDates } from './date-mentions';
import { findParties, type Party } from './find-party';
import { findCandidates } from './stay-candidates';
import { wantedStays } from './wanted-stays';

export type Reading = Stay & Party;

/** The likeliest reading of a mail, and the others that its words allow. */
export interface FoundStay extends Reading {
  alternatives: Reading[];
}

/** A text with more is a timetable. */
const MAX_DATES = 200;
const MAX_ALTERNATIVES = 2;

/** The full stop of "bis 31.08. Wir …" ends the sentence too, which only the capital shows. */
const DATE_ENDS_SENTENCE =
  /(?<=\d\.)(?=\s(?:Wir|Ich|D(?:as|ie|er|a|ann|ort|avon)|Es|Ist|Sind|Wie|Was|Haben|Hätten|Geht|Ginge|Wäre|Können|Könnten|Unsere?|Meine?|Gerne?|Leider|Falls|Bitte|Nun|Jetzt|Diese\w*)\s)/g;

/**
 * The stay and party that a mail written on `today` asks for, as far as it says. Quoted text and
 * the signature do not count.
 */
export function findWish(
  mail: { subject: string; text: string },
  today: Day,
): Partial<Stay> & Omit<FoundStay, keyof Stay> {
  const words = splitQuoted(mail.text).own.split(/^--$/m)[0] ?? '';
  // The subject of an answer is quoted text too.
  const subject = /^(?:re|aw|antw|wg|fwd?)\b/i.test(mail.subject) ? '' : mail.subject.slice(0, 300);
  const text = `${words}\n\n${subject}`.replace(DATE_ENDS_SENTENCE, ' .');
  const { masked, dates } = maskDates(fold(text), today);
  const candidates = dates.length > MAX_DATES ? [] : findCandidates(masked, dates, today);
  const [stay, ...otherStays] = wantedStays(candidates, masked, today);
  const [party, ...otherParties] = findParties(masked);
  const alternatives = stay
    ? [
        ...otherStays.map((other) => ({ ...other, ...party })),
        ...otherParties.map((other) => ({ ...stay, ...other })),
      ]
    : [];
  return { ...stay, ...party, alternatives: alternatives.slice(0, MAX_ALTERNATIVES) };
}

/** The wish of a mail that names its dates. */
export function findStay(
  mail: { subject: string; text: string },
  today: Day,
): FoundStay | undefined {
  const { checkIn, checkOut, ...rest } = findWish(mail, today);
  return checkIn && checkOut ? { checkIn, checkOut, ...rest } : undefined;
}
