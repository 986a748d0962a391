import { splitQuoted } from '../mail/own-words';
import { fold } from '../mail/plain-text';
import { ASK_RULES, type Ask } from './asks';
import type { MailEvidence } from './assessment';
import { domainOfAddress } from './brands';
import type { WebLink } from './web-links';

const MAX_CHARACTERS = 20_000;
const OPENING = 600;
/** A sentence, or as much of an endless one as a pattern should look at. */
const SENTENCE = /(?:[^.!?]|[.!?](?! )|(?<=\d)\.){1,400}[.!?]?/g;
/** A warning against fraud, or the report of one, uses the same words and asks nothing. */
const ONLY_TELLS =
  /\b(?:nie|niemals|never|betrueger\w*|scammers?|fraudsters?|(?:ich|wir) soll\w*|soll\w* (?:ich|wir))\b/;
/** What makes a link worth a warning even in a newsletter or a portal's mail. */
const AT_STAKE =
  /konto|account|passwor|kennwort|postfach|mailbox|domain|inserat|listing|bewertung|review|beschwerde|complaint|verst[oe]{1,2}ss|zahlung|ueberweis|rechnung|gebuehr|erstatt|guthaben|gewinn|bank|paket|sendung|zustell|dokument|unterschr|payment|payout|invoice|refund|billing|parcel|document|\d (?:stunden|hours)|gesperrt|geloescht|suspend|expire|laeuft/;

/** What guests write about, and what no office, register or provider has a reason to. */
const ABOUT_A_STAY =
  /\bfrei\b|anreise|abreise|urlaub\b|aufenthalt|naechte|personen|erwachsene|\bkind|\bhund|(?:an|rest)zahlung|kaution|kurkarte|meldeschein|mietvertrag|termine|\bbuchen|gebucht|available|\bstay|nights|adults|vrij\b/;
const OFFICIAL =
  /bussgeld|strafe|pflicht|verordnung|gesetzlich|abmahn|inkasso|vollstreck|pfaendung|urheber|markenrecht|domain|(?:daten|sicherheits)(?:abgleich|pruefung|ueberpruefung|gruend)|eingeschraenkt|penalty|mandatory|legal action|copyright (?:infring|viol)|trademark|compliance/;
const ENCLOSED = /anbei|anhang|anlage\b|beiliegend|beigefuegt|attach|enclosed/;
const SIGN_OFF = /^(?:-- ?|.{0,25}(?:gr(?:ü|ue?)(?:ß|ss)|regards|groet).{0,30}|mfg|lg|vg)$/im;

export const isBulk = ({ headers }: MailEvidence): boolean =>
  ['list-unsubscribe', 'list-id', 'mailing-list'].some((name) => headers?.has(name));

/** The sender's words on one line. An answer quotes the hosts, who do ask for money. */
export function wordsOf({ subject, text }: MailEvidence): string {
  const written = /^(?:re|aw|antw)\b/i.test(subject) ? splitQuoted(text).own || text : text;
  return fold(`${subject}. ${written}`.slice(0, MAX_CHARACTERS))
    .replace(/(?:https?:\/\/|www\.)\S+/g, 'link')
    .replace(/(?<=\d)\.(?=\d)/g, ',')
    .replace(/\s+/g, ' ');
}

/** Guests write from work, above whatever links their employer adds. */
function signatureUnderEnquiry({ text }: MailEvidence): string {
  const written = text.slice(0, MAX_CHARACTERS);
  const end = written.search(SIGN_OFF);
  if (end < 0 || /^p\.? ?s\b/im.test(written)) return '';
  const letter = fold(written.slice(0, end));
  const pointsToIt = /\b(?:link|unten|below|siehe|hier|here)\b|https?:|www\./.test(letter);
  return ABOUT_A_STAY.test(letter) && !pointsToIt ? written.slice(end) : '';
}

/** Official words or a paper to act on, where nothing speaks of a stay. The story does not matter. */
function* officeAsks(mail: MailEvidence, words: string): Generator<Ask> {
  const opening = words.slice(0, OPENING);
  if (isBulk(mail) || ABOUT_A_STAY.test(opening) || /^(?:re|aw|antw)\b/.test(opening)) return;
  const hasPaper = mail.attachments.some(({ filename }) =>
    /\.(?:pdf|docx?|xlsx?)$/i.test(filename),
  );
  const isPersonal = /\b(?:ich|mein\w*|i|my)\b|beleg|\?/.test(opening);
  if (!isPersonal && (OFFICIAL.test(opening) || (hasPaper && ENCLOSED.test(opening)))) {
    const reason =
      'Ein fremder Absender schreibt wie ein Amt oder eine Firma. Prüfen Sie, ob Sie ihn kennen.';
    yield { kind: 'react', reason, everyday: true };
  }
}

/** Whatever its story, most fraud needs the reader to follow a link. So the link itself counts. */
function* linkAsks(mail: MailEvidence, words: string, links: WebLink[]): Generator<Ask> {
  const senders = domainOfAddress(mail.from.address);
  const signature = signatureUnderEnquiry(mail);
  // A portal that relays an enquiry links to it.
  const expected = ({ domain }: WebLink) =>
    isBulk(mail) || (domain === senders && mail.replyTo) || signature.includes(domain);
  // A lure comes to its point at once, while a newsletter touches every subject somewhere.
  const opening = words.slice(0, OPENING);
  const atStake = AT_STAKE.test(opening);
  const link = links.find((each) => !each.isFooter && (atStake || !expected(each)));
  if (link) {
    const reason = `Sie sollen einen Link zu ${link.domain} öffnen.`;
    yield { kind: 'react', reason, everyday: true };
  }
  const scans =
    /\bqr|\bcode\b/.test(words) &&
    /\b(?:ab|ein)?scann?(?:en?)?\b|(?:die|der|ihrer?|your) \w*[kc]amera/.test(words);
  if (scans && !isBulk(mail)) {
    yield {
      kind: 'react',
      reason: 'Sie sollen einen QR-Code scannen, dessen Ziel verborgen ist.',
      everyday: true,
    };
  }
  const download = links.find(({ url }) =>
    /\.(?:exe|scr|bat|hta|msi|apk|iso|zip|rar|7z)$/i.test(url.pathname),
  );
  if (
    download ??
    (links.length > 0 && /archiv|\bzip\b/.test(words) && /passwor|kennwort/.test(words))
  ) {
    const reason = 'Sie sollen ein Programm oder ein Archiv herunterladen.';
    yield { kind: 'run', reason, indicator: 'suspicious_attachments' };
  }
}

/** What a mail wants its reader to do. */
export function findAsks(mail: MailEvidence, words: string, links: WebLink[]): Ask[] {
  const sentences = (words.match(SENTENCE) ?? []).filter((each) => !ONLY_TELLS.test(each));
  const passages = sentences.map((sentence, index) => sentence + (sentences[index + 1] ?? ''));
  const hasPlace =
    links.some(({ isFooter }) => !isFooter) ||
    (links.length > 0 && /\b(?:unter|auf|hier|at|here):? link\b/.test(words)) ||
    /qr-?code|(?:formular|datei) im (?:anhang|browser)/.test(words);
  const worded = ASK_RULES.filter(
    ({ kind, words: patterns, unless, needsPlace }) =>
      (kind !== 'react' || !isBulk(mail)) &&
      (hasPlace || !needsPlace) &&
      passages.some((text) => patterns.every((each) => each.test(text)) && !unless?.test(text)),
  );
  return [...worded, ...linkAsks(mail, words, links), ...officeAsks(mail, words)];
}
