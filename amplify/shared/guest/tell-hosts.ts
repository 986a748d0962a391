import { fullName } from '#domain/contacts/full-name';
import { formatStay } from '#domain/days/format-day';
import type { HostNotice } from '#domain/mail/notices';
import { stayOf } from '#domain/stays/booked-stay';
import { notifyHosts } from '../mail/notify-hosts';
import { withoutFailing } from '../report-failure';
import type { GuestFile } from './guest-file';

/** A notification about one booking. Its failure undoes nothing. */
export function tellHosts(
  { booking, contact }: GuestFile,
  { title, message, priority }: Pick<HostNotice, 'title' | 'message' | 'priority'>,
): Promise<void> {
  return withoutFailing(title, () =>
    notifyHosts({
      title,
      priority,
      message: `${formatStay(stayOf(booking))}: ${message}`,
      details: fullName(contact),
      path: `/admin/bookings/${booking.id}`,
    }),
  );
}
