import { fold } from '../mail/plain-text';
import type { Finding, MailEvidence } from './assessment';
import {
  belongsTo,
  BRANDS,
  hasBait,
  hostOfAddress,
  imitatedBy,
  isFreeMail,
  registered,
} from './brands';

export function* verdictFindings({ verdicts, parsed }: MailEvidence): Generator<Finding> {
  if (parsed === false) {
    yield { points: 30, reason: 'Der Inhalt ließ sich nicht lesen und deshalb nicht prüfen.' };
  }
  if (verdicts.virus === 'FAIL') {
    const reason = 'Die Virenprüfung hat Schadsoftware gefunden.';
    yield { points: 100, reason, indicator: 'suspicious_attachments', suggests: 'MALWARE' };
  }
  if (verdicts.spam === 'FAIL') {
    yield { points: 40, reason: 'Der Spamfilter des Mailservers hat angeschlagen.' };
  }
  // Forwarding from the hosts' own mailbox breaks SPF, and DMARC with it where nothing is signed.
  if (verdicts.dmarc === 'FAIL') {
    const reason = 'Die Absender-Domain bestätigt diese E-Mail nicht (DMARC).';
    yield { points: 20, reason, indicator: 'domain_spoofing', supporting: true };
  } else if (verdicts.spf === 'FAIL' && verdicts.dkim !== 'PASS') {
    const reason = 'Der versendende Server gehört nicht zur Absender-Domain (SPF).';
    yield { points: 5, reason, supporting: true };
  }
}

/** The firm that the sender says they are. "Anna über Airbnb" is a guest. */
export function claimedBrand({ from }: MailEvidence) {
  const name = fold(from.name).replace(/\b(?:via|ueber) .*/, '');
  const localPart = from.address.toLowerCase().split('@')[0] ?? '';
  const freeMail = isFreeMail(hostOfAddress(from.address));
  return BRANDS.find(
    ({ claim }) => claim.test(name) || (freeMail && !name && claim.test(localPart)),
  );
}

export function* senderFindings(mail: MailEvidence): Generator<Finding> {
  const host = hostOfAddress(mail.from.address);
  const brand = claimedBrand(mail);
  if (brand && !belongsTo(brand, host)) {
    const reason = `Der Absender nennt sich ${brand.name}, schreibt aber von ${host || 'keiner Adresse'}.`;
    yield { points: 30, reason, indicator: 'brand_impersonation', suggests: 'PHISHING' };
    if (isFreeMail(host)) {
      const reason = `${brand.name} schreibt nicht von einem kostenlosen Postfach.`;
      yield { points: 25, reason, indicator: 'free_email_brand_claim' };
    }
  } else if (brand && mail.verdicts.dmarc === 'FAIL') {
    const reason = `${brand.name} signiert seine E-Mails; diese hat keine gültige Signatur.`;
    yield { points: 20, reason, indicator: 'brand_impersonation', suggests: 'PHISHING' };
  }
  const imitated = imitatedBy(host);
  if (imitated) {
    const reason = `Die Adresse ${host} ahmt ${imitated.name} nach.`;
    yield {
      points: hasBait(host) ? 25 : 15,
      reason,
      indicator: 'domain_spoofing',
      suggests: 'PHISHING',
    };
  }
  const shown = /@([\w.-]+\.[a-z]{2,})/i.exec(mail.from.name)?.[1];
  if (shown && registered(shown.toLowerCase()).domain !== registered(host).domain) {
    const reason = 'Der Absendername zeigt eine andere Adresse als die tatsächliche.';
    yield { points: 15, reason, indicator: 'domain_spoofing', supporting: true };
  }
  const replyHost = mail.replyTo && hostOfAddress(mail.replyTo.address);
  if (
    replyHost &&
    isFreeMail(host) &&
    mail.replyTo?.address.toLowerCase() !== mail.from.address.toLowerCase()
  ) {
    yield {
      points: 10,
      reason: 'Antworten sollen an eine andere Adresse gehen.',
      supporting: true,
    };
  }
  if (mail.to.length === 0 && mail.parsed !== false) {
    yield { points: 10, reason: 'Die E-Mail ging an verborgene Empfänger.', supporting: true };
  }
}
