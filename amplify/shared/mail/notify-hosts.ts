import { lines, PRIORITIES, type HostNotice } from '#domain/mail/notices';
import {
  NOTIFICATION_SETTINGS,
  type NotificationSettings,
} from '#domain/mail/notification-settings';
import { cutToBytes, oneLine } from '#domain/mail/plain-text';
import { environment } from '../environment';
import { reportFailure } from '../report-failure';
import { loadPrivateSetting, loadPublicSettings } from '../settings';
import { deliverMail, SENDER_ADDRESS } from './deliver-mail';

const PUSH_TIMEOUT_MS = 4000;
/** ntfy takes 4,096 bytes, of which the title, the tags and the link need some. */
const PUSH_BYTES = 2500;

const linkOf = ({ path = '/admin' }: HostNotice) => `${environment('SITE_URL')}${path}`;

async function push(notice: HostNotice, settings: NotificationSettings): Promise<void> {
  const message = lines(notice.message, settings.withGuestDetails && notice.details);
  // JSON, since headers cannot carry umlauts. Never `email`: ntfy would forward the push there.
  const response = await fetch(process.env.NTFY_URL ?? 'https://ntfy.sh', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      topic: settings.ntfyTopic,
      title: oneLine(notice.title),
      message: cutToBytes(message, PUSH_BYTES),
      priority: PRIORITIES.indexOf(notice.priority ?? 'default') + 1,
      tags: notice.tags,
      click: linkOf(notice),
    }),
    signal: AbortSignal.timeout(PUSH_TIMEOUT_MS),
  });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`ntfy answered ${response.status}`);
}

export interface Notified {
  channel: 'PUSH' | 'EMAIL';
  /** A topic is set, but the mail had to stand in. */
  pushFailed: boolean;
}

/** By push where a topic is set and ntfy answers, else by mail. Throws if the mail fails too. */
export async function notifyHosts(notice: HostNotice): Promise<Notified> {
  const settings = await loadPrivateSetting(NOTIFICATION_SETTINGS);
  if (settings.ntfyTopic) {
    try {
      await push(notice, settings);
      return { channel: 'PUSH', pushFailed: false };
    } catch (error) {
      reportFailure('push', error);
    }
  }
  await deliverMail({
    id: 'notice',
    to: settings.email || (await loadPublicSettings()).hosts.email || SENDER_ADDRESS,
    subject: notice.title,
    text: `${lines(notice.message, notice.details)}\n\n${linkOf(notice)}`,
    automatic: true,
  });
  return { channel: 'EMAIL', pushFailed: Boolean(settings.ntfyTopic) };
}
