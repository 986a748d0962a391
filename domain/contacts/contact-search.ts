const SPELLED_OUT: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ø: 'oe', å: 'aa' };
/** Letters that Unicode does not split into a base letter and a mark. */
const BASE_LETTERS: Record<string, string> = { ß: 'ss', ł: 'l', ø: 'o', ı: 'i', đ: 'd', æ: 'ae' };
const LOOKS_LIKE_PHONE = /^[\d\s+()/.\-–]+$/;

const plain = (text: string) =>
  text
    .normalize('NFD')
    .replace(/\p{M}|['’`´]/gu, '')
    .replace(/[ßłøıđæ]/g, (letter) => BASE_LETTERS[letter] ?? letter);

/** "Müller" as "muller" and "mueller". */
export function spellings(text: string): [plain: string, spelledOut: string] {
  const lower = text.replace(/´/g, '').normalize('NFKC').toLowerCase();
  return [
    plain(lower),
    plain(lower.replace(/[äöüøå]/g, (letter) => SPELLED_OUT[letter] ?? letter)),
  ];
}

/** The digits as dialled from Germany: "+49 (0) 4931 123" is "04931123". */
export function dialled(phone: string): string {
  const digits = phone.replace(/(?<=\d\s*)\(0\)/, '').replace(/[^\d+]/g, '');
  return digits.replace(/^\+/, '00').replace(/^00490?/, '0');
}

interface Searchable {
  firstName: string;
  lastName: string;
  email?: string | null;
  phone?: string | null;
  company?: string | null;
}

/** Made once per contact, so that a keystroke only compares strings. */
export function searchTextOf({ firstName, lastName, email, phone, company }: Searchable): string {
  const [base, spelledOut] = spellings([firstName, lastName, email, company].join(' '));
  const digits = phone ? [dialled(phone), phone.replace(/\D/g, '')] : [];
  return [base, spelledOut, base.replace(/([aou])e/g, '$1'), ...digits].join(' ');
}

/** Every word must occur, in any order. Digits with spaces between them are one phone number. */
export function searchFor(typed: string): (searchText: string) => boolean {
  const query = typed.trim();
  if (LOOKS_LIKE_PHONE.test(query) && /\d/.test(query)) {
    const forms = [dialled(query), query.replace(/\D/g, '')];
    return (text) => forms.some((form) => text.includes(form));
  }
  const words = query.split(/[\s,]+/).map(spellings);
  return (text) => words.every((forms) => forms.some((form) => text.includes(form)));
}
