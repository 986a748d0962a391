import { fold } from '../mail/plain-text';
import type { AskKind } from './asks';
import type { Finding, MailEvidence } from './assessment';
import { BRANDS, domainOfAddress, hostOfAddress, imitatedBy, isFreeMail, ownersOf } from './brands';
import { isBulk } from './find-asks';
import type { WebLink } from './web-links';

/** A fact of the headers or links that shows the sender hiding who they are. */
export interface Disguise extends Finding {
  /** Beside one of these it is hard evidence. The more innocent its causes, the shorter the list. */
  convicts: readonly AskKind[];
  /** Honest mail has it too often for a warning of its own. */
  common?: boolean;
}

const PHISHING = ['signIn', 'reveal'] as const;
const HARMFUL = [...PHISHING, 'run', 'pay', 'scheme'] as const;
/** What may precede a firm's name. After a person's name, it is an employer or a relay. */
const LEAD = '^\\W*(?:(?:ihre?|dein|mein|das|die|the|team|\\w{0,12}service|support|info)\\W+){0,2}';
/** Small firms and clubs name the brand that they work with: "Airbnb Reinigung Meyer". */
const TRADE =
  / (?:via|ueber) |reinigung|fotograf|agentur|berat|coach|shop\b|filiale|stammtisch|verein|co-?host/;

function* senderDisguises({ from, verdicts }: MailEvidence): Generator<Disguise> {
  const host = hostOfAddress(from.address);
  const name = fold(from.name);
  const claimed = BRANDS.find(({ claim }) => new RegExp(`${LEAD}(?:${claim.source})`).test(name));
  const imitated = imitatedBy(host);
  if (claimed && !ownersOf(host).includes(claimed)) {
    const free = isFreeMail(host);
    const excusable = (claimed.regional && !free) || TRADE.test(name);
    yield {
      reason: `Der Absender nennt sich ${claimed.name}, schreibt aber von ${host || 'keiner Adresse'}.`,
      indicator: free ? 'free_email_brand_claim' : 'brand_impersonation',
      convicts: excusable ? [] : HARMFUL,
    };
  } else if (claimed && verdicts.dmarc === 'FAIL') {
    // The hosts' own forwarding can break a true signature.
    const reason = `${claimed.name} signiert seine E-Mails; diese hat keine gültige Signatur.`;
    yield { reason, indicator: 'domain_spoofing', convicts: ['reveal', 'run'] };
  }
  if (imitated) {
    const reason = `Die Adresse ${host} ahmt ${imitated.name} nach.`;
    yield { reason, indicator: 'domain_spoofing', convicts: PHISHING };
  }
}

function* linkDisguises(mail: MailEvidence, links: WebLink[]): Generator<Disguise> {
  const finding = { indicator: 'link_mismatch', convicts: PHISHING } as const;
  const imitating = links.find(({ url }) => imitatedBy(url.hostname))?.url.hostname;
  if (imitating) {
    yield {
      ...finding,
      reason: `Der Link zu ${imitating} ahmt ${imitatedBy(imitating)?.name} nach.`,
    };
  }
  // Newsletters send every link through a click counter.
  const mislabelled = links.find(({ shown }) => shown && ownersOf(shown).length > 0);
  if (mislabelled && !isBulk(mail)) {
    const reason = `Ein Link zeigt ${mislabelled.shown} an, führt aber zu ${mislabelled.domain}.`;
    yield { ...finding, reason };
  }
  if (links.some(({ url }) => /^[\d.]+$|^\[/.test(url.hostname) || url.username.includes('.'))) {
    const reason = 'Ein Link verbirgt sein Ziel hinter einer Zahlenadresse oder einem „@“.';
    yield { ...finding, reason, convicts: [] };
  }
}

/** The marks of a mass mailing that poses as a personal letter. */
function* envelopeDisguises(mail: MailEvidence): Generator<Disguise> {
  const { from, replyTo, to, verdicts } = mail;
  const convicts = ['scheme'] as const;
  if (verdicts.spam === 'FAIL') {
    yield { reason: 'Der Spamfilter des Mailservers hat angeschlagen.', convicts };
  }
  if (isBulk(mail)) return;
  const free = isFreeMail(hostOfAddress(from.address));
  const party = (address: string) => (free ? address.toLowerCase() : domainOfAddress(address));
  if (replyTo && party(replyTo.address) !== party(from.address)) {
    yield { reason: 'Antworten sollen an eine andere Adresse gehen.', convicts, common: true };
  }
  if (free && to.length === 0) {
    yield { reason: 'Die E-Mail ging an verborgene Empfänger.', convicts, common: true };
  }
}

export const findDisguises = (mail: MailEvidence, links: WebLink[]): Disguise[] => [
  ...senderDisguises(mail),
  ...linkDisguises(mail, links),
  ...envelopeDisguises(mail),
];
