import {
  HIGHEST_WARNING,
  isAuthentic,
  judge,
  REVIEW_FROM,
  type Assessment,
  type Finding,
  type MailEvidence,
  type Standing,
} from './assessment';
import { hostOfAddress, ownersOf } from './brands';
import { findDisguises } from './disguises';
import { findAsks, wordsOf } from './find-asks';
import { riskiestFile } from './risky-files';
import { unfamiliarLinks } from './web-links';

const SCORES = { malware: 95, convicted: 70, eachFurtherFinding: 5 };

/** Honest mail sounds like this too, so the tone explains a warning but never causes one. */
const TONES: readonly (Finding & { words: RegExp })[] = [
  {
    reason: 'Die E-Mail setzt eine knappe Frist oder droht mit Folgen.',
    indicator: 'urgency_pressure',
    words:
      /\d (?:stunden|hours)|umgehend|unverzueglich|letzte (?:frist|mahnung|warnung)|andernfalls|gesperrt|immediately|final notice|suspended/,
  },
  {
    reason: 'Die Anrede nennt keinen Namen und passt auf jeden Empfänger.',
    indicator: 'generic_greeting',
    words:
      /(?:geehrter?|lieber?|guten tag|hallo|dear),? (?:kunde|partner|nutzer|gastgeber|eigentuemer|customer|user|host|friend)/,
  },
];

const UNREAD: Finding = { reason: 'Der Inhalt ließ sich nicht lesen und deshalb nicht prüfen.' };

/** Anyone can put any address on a mail, so a standing counts as far as the verdicts bear it out. */
function whoAsks({ sender, verdicts, from, replyTo }: MailEvidence): Standing | 'stranger' {
  if (!isAuthentic(verdicts))
    return sender === 'known' && verdicts.dmarc !== 'FAIL' ? 'known' : 'stranger';
  const host = hostOfAddress(from.address);
  // A portal also passes on what strangers write.
  const relays = replyTo !== undefined || /^(?:guest|reply|messages?)\./.test(host);
  return sender ?? (ownersOf(host).length > 0 && !relays ? 'known' : 'stranger');
}

/**
 * What a mail asks for, or a disguise, warns. It is held back only on hard evidence: malware, or a
 * disguise together with a request that it would serve.
 */
export function scoreMail(mail: MailEvidence): Assessment {
  const asker = whoAsks(mail);
  const words = wordsOf(mail);
  const links = unfamiliarLinks(mail);
  const file = riskiestFile(mail);
  const asks = findAsks(mail, words, links).filter(({ kind, everyday }) => {
    if (asker === 'trusted') return kind !== 'signIn' && !everyday;
    return asker !== 'known' || !everyday;
  });
  const disguises = asker === 'trusted' ? [] : findDisguises(mail, links);
  const proof = disguises.filter(({ convicts }) =>
    asks.some(({ kind }) => convicts.includes(kind)),
  );
  const warnings = [
    ...(file ? [file] : []),
    ...disguises.filter((each) => !each.common || proof.includes(each)),
    ...asks,
    ...(mail.parsed === false ? [UNREAD] : []),
  ];
  if (warnings.length === 0) return { ...judge(0, []), reasons: [], indicators: [] };

  const findings = [...warnings, ...TONES.filter((tone) => tone.words.test(words))];
  const further = (findings.length - 1) * SCORES.eachFurtherFinding;
  const isPhishing = asks.some(({ kind }) => kind !== 'pay' && kind !== 'scheme');
  let verdict = judge(Math.min(REVIEW_FROM + further, HIGHEST_WARNING), []);
  if (file?.malware && (asker !== 'trusted' || mail.verdicts.virus === 'FAIL')) {
    verdict = judge(SCORES.malware + further, ['MALWARE']);
  } else if (proof.length > 0 && asker === 'stranger') {
    verdict = judge(SCORES.convicted + further, isPhishing ? ['PHISHING'] : []);
  }
  return {
    ...verdict,
    reasons: findings.map(({ reason }) => reason),
    indicators: [...new Set(findings.flatMap(({ indicator }) => indicator ?? []))],
  };
}
