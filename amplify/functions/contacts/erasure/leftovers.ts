import { subDays } from 'date-fns';
import { deleteFiles, listFiles } from '../../../shared/files';
import { MAIL_FILES } from '../../../shared/mail/mail-keys';
import { allRows, getRow, getRows } from '../../../shared/tables';
import { eraseExpiredCheckIns } from './expired-check-ins';
import { stripBookings } from './strip-booking';

/** Files are written before their record, and every try to write that is long over by then. */
const OWNERLESS_AFTER_DAYS = 7;

/** The first release's erasure left the words on payments, and their copies on the booking. */
async function stripPayments(): Promise<void> {
  const ids = [];
  for (const { id, guestErasedAt, paymentIds } of await allRows('Booking')) {
    if (!guestErasedAt) continue;
    const namesGuest = (await getRows('Payment', paymentIds)).some(
      ({ createdAt, reference, voidReason }) =>
        createdAt <= guestErasedAt && Boolean(reference || voidReason),
    );
    if (namesGuest) ids.push(id);
  }
  await stripBookings(ids);
}

const mailIdOf = (key: string) => key.slice(MAIL_FILES.length).split('/')[0] ?? '';

/** No screen shows a mail's files without its record, so no erasure would find them. */
async function deleteOwnerlessFiles(): Promise<void> {
  const keys = await listFiles(MAIL_FILES, subDays(new Date(), OWNERLESS_AFTER_DAYS));
  for (const id of new Set(keys.map(mailIdOf))) {
    // In this order, since a mail can move from the spam to a timeline, and never back.
    if ((await getRow('SpamCommunication', id)) ?? (await getRow('ContactCommunication', id)))
      continue;
    await deleteFiles(keys.filter((key) => mailIdOf(key) === id));
  }
}

/** Daily rather than once, since a restore can bring such data back. */
export async function eraseLeftovers(): Promise<void> {
  await eraseExpiredCheckIns();
  await stripPayments();
  await deleteOwnerlessFiles();
}
