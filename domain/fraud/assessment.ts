import { keysOf } from '../keys-of';
import type { IncomingMail, Verdicts } from '../mail/incoming-mail';

export const FRAUD_LABELS = ['CLEAR', 'SUSPICIOUS', 'PHISHING', 'MALWARE'] as const;
export type FraudLabel = (typeof FRAUD_LABELS)[number];
export type FraudAction = 'DELIVER' | 'MANUAL_REVIEW' | 'QUARANTINE' | 'REJECT';

export const INDICATOR_NAMES = {
  brand_impersonation: 'Gibt sich als bekannte Firma aus',
  link_mismatch: 'Irreführender Link',
  urgency_pressure: 'Zeitdruck',
  account_threat: 'Drohung mit Sperrung',
  free_email_brand_claim: 'Firmenname mit privater Adresse',
  poor_grammar: 'Auffällige Sprache',
  suspicious_attachments: 'Verdächtiger Anhang',
  domain_spoofing: 'Gefälschte Absenderadresse',
  generic_greeting: 'Unpersönliche Anrede',
  financial_request: 'Geld oder Zahlungsdaten verlangt',
} as const;
export type Indicator = keyof typeof INDICATOR_NAMES;
export const INDICATORS = keysOf(INDICATOR_NAMES);

export interface Assessment {
  /** 0 to 100. */
  score: number;
  label: FraudLabel;
  action: FraudAction;
  /** 0 to 1: how far the score lies from the line between inbox and quarantine. */
  confidence: number;
  reasons: string[];
  indicators: Indicator[];
}

/** One thing that speaks against a mail, in words that the hosts can check. */
export interface Finding {
  reason: string;
  indicator?: Indicator;
}

/** What the hosts have had to do with a sender: had them as a guest, or rescued their mail. */
export type Standing = 'known' | 'trusted';

export interface MailEvidence
  extends
    Pick<IncomingMail, 'from' | 'replyTo' | 'to' | 'subject' | 'text' | 'links'>,
    Partial<Pick<IncomingMail, 'parsed' | 'headers'>> {
  attachments: readonly { filename: string }[];
  verdicts: Verdicts;
  /** Absent for a first-time sender. */
  sender?: Standing;
}

export const REVIEW_FROM = 30;
const QUARANTINE_FROM = 50;
/** As far as words alone can take a score. */
export const HIGHEST_WARNING = QUARANTINE_FROM - 1;

/** SES passes DKIM only where the signature is that of the sender's own domain. */
export const isAuthentic = ({ dmarc, dkim }: Verdicts): boolean =>
  dmarc === 'PASS' || (dkim === 'PASS' && dmarc !== 'FAIL');

export const isQuarantined = ({ score }: Pick<Assessment, 'score'>): boolean =>
  score >= QUARANTINE_FROM;

function actionFor(score: number, label: FraudLabel): FraudAction {
  if (score < REVIEW_FROM) return 'DELIVER';
  if (score < QUARANTINE_FROM) return 'MANUAL_REVIEW';
  return label === 'MALWARE' && score >= 80 ? 'REJECT' : 'QUARANTINE';
}

/** Label, action and confidence follow from the score, so they can never contradict it. */
export function judge(
  points: number,
  suggested: readonly (FraudLabel | undefined)[],
): Omit<Assessment, 'reasons' | 'indicators'> {
  const score = Math.min(100, Math.round(points));
  const worst = FRAUD_LABELS.slice(2).findLast((label) => suggested.includes(label));
  const label = score < REVIEW_FROM ? 'CLEAR' : (isQuarantined({ score }) && worst) || 'SUSPICIOUS';
  const confidence = Math.round(50 + Math.abs(score - QUARANTINE_FROM) * 0.9) / 100;
  return { score, label, action: actionFor(score, label), confidence };
}
