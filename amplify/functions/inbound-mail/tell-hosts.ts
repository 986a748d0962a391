import { berlinDay } from '#domain/days/berlin-time';
import { DAY_MS } from '#domain/days/durations';
import { MAIL_LIMITS } from '#domain/mail/incoming-mail';
import type { HostNotice } from '#domain/mail/notices';
import { notifyHosts } from '../../shared/mail/notify-hosts';
import { withoutFailing } from '../../shared/report-failure';
import { countUp } from '../../shared/tables';

/** The daily limit ends a flood, and any loop that a forwarding rule might yet create. */
export function tellHosts(notice: HostNotice): Promise<void> {
  return withoutFailing('notifyOfMail', async () => {
    const count = await countUp(
      `mail-notices/${berlinDay(new Date())}`,
      new Date(Date.now() + 2 * DAY_MS),
    );
    if (count <= MAIL_LIMITS.noticesPerDay) await notifyHosts(notice);
  });
}
