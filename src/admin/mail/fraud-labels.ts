import type { FraudAction, FraudLabel } from '#domain/fraud/assessment';
import type { Tone } from '#kit';

export const LABEL_NAMES: Record<FraudLabel, string> = {
  CLEAR: 'Unauffällig',
  SUSPICIOUS: 'Verdächtig',
  PHISHING: 'Phishing',
  MALWARE: 'Schadsoftware',
};

export const ACTION_NAMES: Record<FraudAction, string> = {
  DELIVER: 'Zustellen',
  MANUAL_REVIEW: 'Selbst prüfen',
  QUARANTINE: 'Zurückhalten',
  REJECT: 'Nicht öffnen',
};

interface Level {
  from: number;
  name: string;
  tone: Tone;
}

export const TIMELINE_LEVELS: readonly Level[] = [
  { from: 80, name: 'kritisch', tone: 'danger' },
  { from: 60, name: 'hoch', tone: 'danger' },
  { from: 30, name: 'mittel', tone: 'warning' },
  { from: 0, name: 'gering', tone: 'success' },
];

export const SPAM_LEVELS: readonly Level[] = [
  { from: 80, name: 'hoch', tone: 'danger' },
  { from: 50, name: 'mittel', tone: 'warning' },
  { from: 20, name: 'gering', tone: 'info' },
  { from: 0, name: 'sehr gering', tone: 'success' },
];

export type Levels = readonly Level[];

export const VERDICTS: Record<string, { name: string; tone: Tone }> = {
  PASS: { name: 'bestanden', tone: 'success' },
  FAIL: { name: 'nicht bestanden', tone: 'danger' },
  GRAY: { name: 'unklar', tone: 'neutral' },
  PROCESSING_FAILED: { name: 'nicht prüfbar', tone: 'warning' },
};
