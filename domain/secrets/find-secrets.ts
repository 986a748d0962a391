import { keysOf } from '../keys-of';
import { fold } from '../mail/plain-text';
import { SENDER_NAME } from '../mail/sender-name';
import { TIMED_MAILS } from '../timed-mails/timed-mail-kinds';
import type { GuestMailsSetting } from '../timed-mails/guest-mails-setting';
import { MASK } from './mask-secrets';

/** Past this many, the oldest are forgotten: each one is looked for in every stored text. */
const MOST_SECRETS = 300;
const MOST_WORDS = 25;

const ABOUT_ACCESS =
  /schlüssel|kasten|tresor|safe\b|w-?lan|wi-?fi|passwor|kennwort|(?<!giro|qr-)code\b|\bpin\b/i;
const LABEL = String.raw`(?:passwor[td]|kennwort|code|pin|kombination|schlüssel|kasten|safe|box|tresor|w-?lan|wi-?fi)`;
/** "Passwort für das WLAN: …", "Der Code lautet …": what follows, to the end of its clause. */
const LABELLED = new RegExp(
  String.raw`${LABEL}\b[^:.,;\n]{0,30}?(?:[:=]| lautet:?| ist:?)\s*(?=((?:(?![.,;]\s).)+))`,
  'giu',
);
/** Links, addresses, times, dates, amounts, postcodes and phone numbers. */
const NO_CODE =
  /https?:\S+|\{\{[^{}]*\}\}|[\w.+-]{1,64}@[\w-]+\.[a-z]{2,}|\b\d{1,2}[:.]\d\d?\b[.\d]*|\b\d+,\d\d\b|\b\d{5}(?= \p{Lu}\p{Ll})|(?:\+49|(?<!\d ?)\b0)(?:[ /-]?\d){8,12}(?! ?\d)/gu;
const DIGIT_GROUPS = /(?<![\p{L}\d])\d+(?:[ -]\d+)+(?![\p{L}\d])/gu;

const bare = (word: string) => word.replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, '');
const wordsOf = (text: string) =>
  text
    .split(/[\s:=]+/)
    .map(bare)
    .filter(Boolean);
const letters = (text: string) => fold(text).replace(/[^a-z\d]/g, '');
const isYear = (word: string) => /^20[2-4]\d$/.test(word);

const looksLikeCode = (word: string) =>
  /\d/.test(word)
    ? word.length >= 4 && !isYear(word)
    : word.length >= 8 && /\p{Ll}\p{Lu}/u.test(word);

/** After a label, a short number and a plain word count too. "ist hinten am Router" does not. */
function labelledValues(text: string): string[] {
  return [...text.matchAll(LABELLED)].flatMap(([label, clause = '']) => {
    const words = wordsOf(clause);
    const [first = ''] = words;
    if (/^(?:\d{3,}|[A-Z]{4,})$/.test(first) && !ABOUT_ACCESS.test(first)) return [first];
    const [stands, isCapital] = [words.length === 1, /^\p{Lu}/u.test(first)];
    const isPassword = /passw|kennw|lan-schl/i.test(label)
      ? stands || isCapital || !/ ist\s*$/.test(label)
      : /w-?lan|wi-?fi/i.test(label) && stands && isCapital;
    // No network takes a shorter one.
    return isPassword ? [first, words.join(' ')].filter((value) => value.length >= 8) : [];
  });
}

/** The words of a text that could open a door or a network. */
function codesIn(text: string): string[] {
  const plain = text
    .replaceAll(MASK, '.')
    .replace(NO_CODE, ' ')
    .replace(DIGIT_GROUPS, (typed) => {
      const groups = typed.split(/\D/);
      // In "4711 2. Stock" the two are not one code.
      return [groups.join(''), ...(groups.length === 2 ? groups : [])].join(' ');
    });
  return [...wordsOf(plain).filter(looksLikeCode), ...labelledValues(plain)].filter(
    // The network is often named after the house, which every mail names.
    (code) => code.length <= 100 && !letters(SENDER_NAME).includes(letters(code)),
  );
}

/** "Der Schlüssel liegt unter dem Blumentopf" holds no code, and is a secret all the same. */
function sentencesIn(text: string): string[] {
  return text
    .split(/\n|(?<=[.!?])\s/)
    .map((sentence) => sentence.trim().split(/\s+/).slice(0, MOST_WORDS))
    .filter((words) => words.length >= 3)
    .map((words) => words.join(' '))
    .filter((sentence) => letters(sentence).length >= 12 && sentence.length <= 300);
}

/** The codes in those paragraphs of a mail, or of its template, that speak of keys or Wi-Fi. */
export function secretsInLetter(body: string): string[] {
  return body
    .split(/\n\s*\n/)
    .filter((paragraph) => ABOUT_ACCESS.test(paragraph))
    .flatMap(codesIn);
}

/** "Schlüssel und WLAN" is free text, and hosts may also have typed a code into a template. */
export function secretsInSetting(setting: GuestMailsSetting): string[] {
  const { accessInformation, arrivalInformation, houseGuide, wifiPassword } = setting;
  const bodies = [arrivalInformation, ...keysOf(TIMED_MAILS).map((kind) => setting[kind].body)];
  return [
    ...bodies.flatMap(secretsInLetter),
    ...houseGuide.flatMap(({ title, text }) => secretsInLetter(`${title}\n${text}`)),
    ...(wifiPassword ? [wifiPassword] : []),
    ...sentencesIn(accessInformation),
    ...codesIn(accessInformation),
  ];
}

/** Former secrets stay: guests quote old mails, and hosts go back to old codes. */
export function withSecrets(known: readonly string[], found: readonly string[]): string[] {
  const newest = new Set(found);
  return [...known.filter((secret) => !newest.has(secret)), ...newest].slice(-MOST_SECRETS);
}
