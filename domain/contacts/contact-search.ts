import { holdsWords, inAllSpellings, wordsOf } from '../search/spellings';

const LOOKS_LIKE_PHONE = /^[\d\s+()/.\-–]+$/;

/** The digits as dialled from Germany: "+49 (0) 4931 123" is "04931123". */
export function dialled(phone: string): string {
  const digits = phone.replace(/(?<=\d\s*)\(0\)/, '').replace(/[^\d+]/g, '');
  return digits.replace(/^\+/, '00').replace(/^00490?/, '0');
}

interface Searchable {
  firstName: string;
  lastName: string;
  email?: string | null;
  otherEmails?: readonly string[] | null;
  phone?: string | null;
  company?: string | null;
}

export function searchTextOf(contact: Searchable): string {
  const { firstName, lastName, email, otherEmails, phone, company } = contact;
  const words = [firstName, lastName, email, ...(otherEmails ?? []), company].join(' ');
  const digits = phone ? [dialled(phone), phone.replace(/\D/g, '')] : [];
  return [inAllSpellings(words), ...digits].join(' ');
}

/** Every word must occur, in any order. Digits with spaces between them are one phone number. */
export function searchFor(typed: string): (searchText: string) => boolean {
  const query = typed.trim();
  if (LOOKS_LIKE_PHONE.test(query) && /\d/.test(query)) {
    const forms = [dialled(query), query.replace(/\D/g, '')];
    return (text) => forms.some((form) => text.includes(form));
  }
  const words = wordsOf(query);
  return (text) => holdsWords(text, words);
}
