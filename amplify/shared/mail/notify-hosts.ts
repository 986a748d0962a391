import { lines, PRIORITIES, type HostNotice } from '#domain/mail/notices';
import type { NotificationSettings } from '#domain/mail/notification-settings';
import { cutToBytes, oneLine } from '#domain/mail/plain-text';
import { stateAfterFailure } from '#domain/outbox/failures';
import type { DeliveryState } from '#domain/outbox/delivery';
import { environment } from '../environment';
import { reportFailure } from '../report-failure';
import { TIME_OUTS } from '../time-outs';

/** ntfy takes 4,096 bytes, of which the title, the tags and the link need some. */
const PUSH_BYTES = 2500;

const linkOf = ({ path = '/admin' }: HostNotice) => `${environment('SITE_URL')}${path}`;

export const noticeMail = (notice: HostNotice) => ({
  subject: notice.title,
  text: `${lines(notice.message, notice.details)}\n\n${linkOf(notice)}`,
  automatic: true,
});

export async function pushNotice(
  notice: HostNotice,
  settings: NotificationSettings,
): Promise<DeliveryState> {
  const message = lines(notice.message, settings.withGuestDetails && notice.details);
  try {
    // JSON, since headers cannot carry umlauts. Never `email`: ntfy would forward the push there.
    const { ok, status, body } = await fetch(process.env.NTFY_URL ?? 'https://ntfy.sh', {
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
      signal: AbortSignal.timeout(TIME_OUTS.pushMs),
    });
    await body?.cancel();
    if (ok) return 'SENT';
    reportFailure('push', `ntfy answered ${status}`);
    return stateAfterFailure({ status });
  } catch (error) {
    reportFailure('push', error);
    return stateAfterFailure((error as { cause?: { code?: string } }).cause ?? {});
  }
}
