import { fullName } from '#domain/contacts/full-name';
import { formatStay } from '#domain/days/format-day';
import type { HostNotice } from '#domain/mail/notices';
import { stayOf } from '#domain/stays/booked-stay';
import { queueNotice } from '../outbox/queue-notice';
import type { Transaction } from '../transaction';
import type { GuestFile } from './guest-file';

/** A notification about one booking. With `onceAs`, there is only ever one under that id. */
export async function tellHosts(
  tx: Transaction,
  { booking, contact }: GuestFile,
  { title, message, priority, path }: Pick<HostNotice, 'title' | 'message' | 'priority' | 'path'>,
  onceAs?: string,
): Promise<void> {
  const notice = {
    title,
    priority,
    message: `${formatStay(stayOf(booking))}: ${message}`,
    details: fullName(contact),
    path: path ?? `/admin/bookings/${booking.id}`,
  };
  await queueNotice(tx, notice, { id: onceAs, contactId: contact.id, bookingId: booking.id });
}
