import { cutToBytes, fold } from '../mail/plain-text';
import { isPartOfFigure } from './figures';

export const MASK = '[verborgen]';

export type Mask = (text: string) => string;

/** A mask is longer than a short code, and a record has little room to spare. */
const MOST_GROWTH = 5000;

const TAG = String.raw`</?[a-z][^<>]{0,500}>`;
const ENTITY = String.raw`&#?\w{1,8};`;
/** What mail programs put inside a word when they wrap, quote or format it. */
const BREAK = String.raw`(?:[\s>\p{Cf}]|=(?=\r?\n)|${TAG}|&(?:nbsp|gt|shy|zwnj|#\d+);){0,12}`;
const BETWEEN_WORDS = String.raw`(?:[^\p{L}\d]|${TAG}|${ENTITY}){1,40}`;

const WORD_START = String.raw`(?<![\p{L}\d])`;
const WORD_END = String.raw`(?![\p{L}\d])`;
/** Not a part of a date, a time, an amount or an id. */
const number = (digits: string) =>
  String.raw`${WORD_START}(?<!\d[.,:/]|\b[\da-f]{4,8}-(?=\d{4}-))${digits}${WORD_END}(?![.,:/]\d{1,2}\b)`;

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Also as HTML writes it, and as `searchText` does. */
const character = (sign: string) =>
  /[a-z\d]/i.test(sign) ? sign : `(?:${literal(sign)}|${literal(fold(sign) || sign)}|${ENTITY})`;

function patternOf(secret: string): string {
  if (/^\d+$/.test(secret)) return number([...secret].join(`-?${BREAK}`));
  if (secret.includes(' ')) {
    const words = secret.match(/[\p{L}\d]+/gu) ?? [];
    return (
      WORD_START +
      words.map((word) => [...word].map(character).join('')).join(BETWEEN_WORDS) +
      WORD_END
    );
  }
  const signs = [...secret].map(character).join(BREAK);
  return secret.length < 8 ? WORD_START + signs + WORD_END : signs;
}

/** Found by its shape, so that a token of any age is, in a rewritten, wrapped or cut-off link too. */
const TOKEN = new RegExp(
  [
    String.raw`((?:gast|reinigung)${BREAK}(?:/|_|%(?:25)*2f|&#(?:x2f|47);)${BREAK})(?:(?:[\da-f]${BREAK}){39}[\da-f]|[\da-f]{12,})`,
    String.raw`(?<![\w=.%-]|\w{5}/)[\da-f]{40}(?!\w)`,
  ].join('|'),
  'giu',
);

const KEY_LABEL = String.raw`schl(?:ü|ue|&uuml;)ssel-?(?:kasten|box|safe|tresor|code)|(?:t(?:ü|ue|&uuml;)r|zahlen)-?code|(?:key|door) ?(?:box|safe|code)`;
const WIFI_LABEL = String.raw`(?:w-?lan|wi-?fi)[ -]?(?:passwor[td]|kennwort|code|key|schl(?:ü|ue|&uuml;)ssel)`;
const THEN = String.raw`(?:[\s:=„"]|${TAG}|&nbsp;|ist|is|lautet){1,12}`;
/** A code that the hosts never entered in the settings gives itself away by its label. */
const LABELLED = new RegExp(
  String.raw`((?:${KEY_LABEL})${THEN})${number(String.raw`\d{3,12}`)}|((?:${WIFI_LABEL})${THEN})(?=[^\s<]{0,40}\d)[^\s<]{7,62}[^\s<.,;“"]`,
  'giu',
);

/** A longer number hardly turns up by chance. */
const SHORT_CODE = /^\d{1,6}$/;

function maskOf(secret: string): Mask {
  const pattern = new RegExp(patternOf(secret), 'giu');
  if (!SHORT_CODE.test(secret)) return (text) => text.replace(pattern, MASK);
  return (text) =>
    text.replace(pattern, (found, start: number) =>
      isPartOfFigure(text, start, found.length) ? found : MASK,
    );
}

const byteLength = (text: string) => new TextEncoder().encode(text).length;

/** Hides guest links' tokens, labelled codes and the given secrets. Masking twice changes nothing. */
export function maskFor(secrets: readonly string[]): Mask {
  const longestFirst = secrets
    .filter((secret) => !MASK.includes(secret.toLowerCase()))
    .sort((a, b) => b.length - a.length);
  const known = longestFirst.map(maskOf);
  return (text) => {
    const masked = known
      .reduce((rest, mask) => mask(rest), text.replace(TOKEN, `$1${MASK}`))
      .replace(LABELLED, `$1$2${MASK}`);
    return masked === text ? text : cutToBytes(masked, byteLength(text) + MOST_GROWTH);
  };
}
