import { fold } from '../mail/plain-text';
import { sum } from '../money/cents';
import { ADVERTISING_WORDING } from './advertising-wording';
import { judge, type Assessment, type Finding, type MailEvidence } from './assessment';
import { attachmentFindings } from './attachment-findings';
import { belongsTo, BRANDS, hostOfAddress } from './brands';
import { linkFindings } from './link-findings';
import { lureFindings } from './lure-findings';
import { MONEY_WORDING } from './money-wording';
import { PHISHING_WORDING } from './phishing-wording';
import { senderFindings, verdictFindings } from './sender-findings';

const MAX_CHARACTERS = 30_000;

function wordingFindings(mail: MailEvidence): Finding[] {
  const targets = mail.links.length ? ' http' : '';
  const words = fold(`${mail.subject}. ${mail.text}${targets}`).replace(/\s+/g, ' ');
  const host = hostOfAddress(mail.from.address);
  // The real bank or portal does write about accounts and deadlines.
  const proven =
    mail.verdicts.dmarc === 'PASS' &&
    !mail.replyTo &&
    BRANDS.some((brand) => belongsTo(brand, host));
  const rules = proven
    ? MONEY_WORDING
    : [...MONEY_WORDING, ...PHISHING_WORDING, ...ADVERTISING_WORDING];
  const matched = rules.filter(({ all }) => all.every((pattern) => pattern.test(words)));
  return proven ? matched : [...matched, ...lureFindings(mail, words)];
}

/** Supporting findings can at most double the rest, so small oddities never add up to a verdict. */
function total(findings: Finding[]): number {
  const pointsOf = (kind: boolean) =>
    sum(
      findings.filter(({ supporting = false }) => supporting === kind).map(({ points }) => points),
    );
  return pointsOf(false) + Math.min(pointsOf(false), pointsOf(true));
}

/** Adds up what speaks against a mail. Every point comes with a reason that the hosts can check. */
export function scoreMail(evidence: MailEvidence): Assessment {
  const mail = { ...evidence, text: evidence.text.slice(0, MAX_CHARACTERS) };
  const all = [
    ...verdictFindings(mail),
    ...attachmentFindings(mail),
    ...senderFindings(mail),
    ...linkFindings(mail),
    ...wordingFindings(mail),
  ].filter(({ points }) => points > 0);
  const findings = all.some(({ supporting }) => !supporting)
    ? all.sort((a, b) => b.points - a.points)
    : [];
  return {
    ...judge(
      total(findings),
      findings.map(({ suggests }) => suggests),
    ),
    reasons: findings.map(({ reason }) => reason),
    indicators: [...new Set(findings.flatMap(({ indicator }) => indicator ?? []))],
  };
}
