export interface Name {
  firstName: string;
  lastName: string;
}

const SALUTATION =
  /^(?:(?:herrn?|hr|frau|fr|familie|fam|eheleute|ehepaar|mrs?|ms)(?:\. ?| )(?:(?:und|u\.|&) (?=frau|herr|mr))?)+/i;
const PARTICLE =
  /^(?:von|vom|van|de|der|den|zu|zum|zur|ter|ten|te|da|di|del|dos|du|la|le|el|al|op|'t)$/i;
const LEGAL_FORM = / (?:gmbh|ag|kg|ohg|gbr|ug|e\. ?v\.|b\.v\.|ltd\.?)$/i;
/** What follows a name without being part of it. */
const ADDITION =
  /(?: (?:mit|with|und|u\.|&|\+) (?:familie|frau|mann|kind(?:ern?)?|begleitung|partner(?:in)?|family)| (?:jun|sen|jr|sr)\.?| ?\+ ?\d+| (?:- )?(?:storno|storniert|abgesagt))$/i;
/** "JANSSEN Heike", where the capitals mark the surname. */
const CAPITALS_FIRST = /^[\p{Lu}ß-]{4,} \p{Lu}\p{Ll}/u;
const AND = /^(?:und|u\.|and|&|\+)$/i;

export const withoutSalutation = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(SALUTATION, '').trim();

function inOrder(name: string): Name {
  if (LEGAL_FORM.test(name)) return { firstName: '', lastName: name };
  const words = name.split(' ');
  // "Tom Sample und Eva Muster" are two people; "Tom und Eva Sample" share a surname.
  const joint = words.findIndex((word) => AND.test(word));
  const own = joint > 1 ? words.slice(0, joint) : words;
  const particle = own
    .slice(0, -1)
    .findIndex((word) => PARTICLE.test(word.replace(/^.*-(?=le$|van$|von$|de$)/i, '')));
  const initialsLast = own.length === 2 && /^\p{L}\.$/u.test(own[1] ?? '');
  if (initialsLast) return { firstName: own[1] ?? '', lastName: own[0] ?? '' };
  const start = particle >= 0 ? particle : own.length - 1;
  return { firstName: own.slice(0, start).join(' '), lastName: own.slice(start).join(' ') };
}

/** "Müller, Jörg", "Anouk van Voorbeeld", "Fam. Janssen (Hund)". Of several guests, the first. */
export function splitName(text: string, surnameFirst = false): Name {
  const [one = ''] = text.replace(/\([^)]*\)/g, '').split(/[;\n]| \/ /);
  const [first = '', second] = one.trim().replace(ADDITION, '').split(',').map(withoutSalutation);
  const isWhole = (part: string) => inOrder(part).firstName !== '';
  if (second !== undefined && !(isWhole(first) && isWhole(second))) {
    const isSalutation = withoutSalutation(`${second} x`) === 'x';
    return { firstName: isSalutation ? '' : second, lastName: first };
  }
  if (!surnameFirst && !CAPITALS_FIRST.test(first)) return inOrder(first);
  const words = first.split(' ');
  const end = words.findIndex((word) => !PARTICLE.test(word)) + 1;
  return { firstName: words.slice(end).join(' '), lastName: words.slice(0, end).join(' ') };
}
