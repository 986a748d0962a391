import type { HostNotice } from '../mail/notices';
import { NOTIFICATION_SETTINGS } from '../mail/notification-settings';
import { PAYPAL } from '../payments/paypal';
import { BANK_ACCOUNT } from '../settings/bank-account';
import { HOSTS } from '../settings/public-definitions';

type Values = Readonly<Record<string, unknown>>;

interface Watched {
  title: string;
  labels: Record<string, string>;
}

/** The fields that decide where notices, replies and money go. Only admins change them. */
const WATCHED: Record<string, Watched> = {
  [HOSTS.key]: {
    title: 'Ihre E-Mail-Adresse wurde geändert',
    labels: { email: 'E-Mail' },
  },
  [NOTIFICATION_SETTINGS.key]: {
    title: 'Ihre Benachrichtigungen wurden umgeleitet',
    labels: { email: 'E-Mail', ntfyTopic: 'Push-Thema' },
  },
  [BANK_ACCOUNT.key]: {
    title: 'Ihre Bankverbindung wurde geändert',
    labels: { accountHolder: 'Kontoinhaber', iban: 'IBAN', bic: 'BIC', bankName: 'Bank' },
  },
  [PAYPAL.key]: {
    title: 'Ihr PayPal-Link wurde geändert',
    labels: { paypalName: 'PayPal.Me-Name' },
  },
};

export interface SettingChange {
  key: string;
  before: object;
  after: object;
}

export function watchedChanges({ key, before, after }: SettingChange) {
  return Object.entries(WATCHED[key]?.labels ?? {})
    .map(([name, label]) => ({
      name,
      label,
      from: (before as Values)[name],
      to: (after as Values)[name],
    }))
    .filter(({ from, to }) => from !== to);
}

const shown = (value: unknown) => (typeof value === 'string' && value) || '(leer)';

/** What the former addresses are told of a change to watched fields. */
export function announcementOf(change: SettingChange, author: string): HostNotice {
  const lines = watchedChanges(change).map(({ name, label, from, to }) =>
    // Whoever knows the new topic reads along.
    name === 'ntfyTopic'
      ? `${label}: geändert`
      : `${label}: bisher ${shown(from)}, jetzt ${shown(to)}`,
  );
  return {
    title: WATCHED[change.key]?.title ?? '',
    message:
      'Waren Sie das nicht? Dann sperren Sie unter „Benutzer“ den Zugang oder ändern Sie Ihr Passwort, und stellen Sie die Einstellung zurück.',
    details: [...lines, `Geändert von: ${author}`].join('\n'),
    priority: 'high',
    tags: ['warning'],
    path: '/admin/settings',
  };
}
