import { addDays, getUnixTime } from 'date-fns';
import { KEEP_LETTER_DAYS } from '#domain/outbox/delivery';
import type { NewRow, Row } from '../../data/rows';
import { messageIdHeader } from '../mail/deliver-mail';
import type { Transaction } from '../transaction';

export type Entry = Row<'OutboxEntry'>;

export const usualExpiry = (now: Date): number => getUnixTime(addDays(now, KEEP_LETTER_DAYS));

async function followInTimeline(tx: Transaction, entry: Entry): Promise<void> {
  const mail = await tx.get('ContactCommunication', entry.id);
  if (!mail) return;
  const justSent = entry.state === 'SENT' && mail.deliveryState !== 'SENT';
  tx.put('ContactCommunication', {
    ...mail,
    emailTo: entry.address,
    deliveryState: entry.state,
    deliveryProblem: entry.problem,
    ...(justSent && {
      sentAt: tx.now.toISOString(),
      emailMessageId: messageIdHeader(entry.messageId ?? ''),
    }),
  });
}

/** A step is done once its mail may have gone out, or the hosts have decided against it. */
async function followInSteps(tx: Transaction, entry: Entry): Promise<void> {
  const { bookingId, stepKey: key, state, openSince } = entry;
  if (!bookingId || !key) return;
  const [booking, record] = await Promise.all([
    tx.guard('Booking', bookingId),
    tx.get('GuestRecord', bookingId),
  ]);
  if (!booking || booking.deletingSince || booking.guestErasedAt) return;
  if (entry.contactId && entry.contactId !== booking.contactId) return;
  const steps = (record?.steps ?? []).filter((step) => step.key !== key);
  if (state === 'UNKNOWN' || !openSince) steps.push({ key, at: tx.now.toISOString(), state });
  tx.put('GuestRecord', { ...record, id: bookingId, steps });
}

async function followInLetter(tx: Transaction, { id, canResend }: Entry, purgeAt: number | null) {
  const letter = await tx.get('OutboxLetter', id);
  if (!letter) return;
  if (!canResend) await tx.delete('OutboxLetter', id);
  else if ((letter.purgeAt ?? null) !== purgeAt) tx.put('OutboxLetter', { ...letter, purgeAt });
}

/** The one way to write an entry: its timeline entry, its step and its letter change with it. */
export async function storeEntry(tx: Transaction, values: NewRow<'OutboxEntry'>): Promise<Entry> {
  const purgeAt = values.openSince ? null : usualExpiry(tx.now);
  // A mail has its timeline entry. For a notification about a contact, this is that entry.
  const isHistory = values.kind === 'NOTICE' && values.contactId;
  const entry = tx.put('OutboxEntry', { ...values, purgeAt: isHistory ? null : purgeAt });
  await Promise.all([
    entry.kind === 'MAIL' && followInTimeline(tx, entry),
    followInSteps(tx, entry),
    followInLetter(tx, entry, purgeAt),
  ]);
  return entry;
}
