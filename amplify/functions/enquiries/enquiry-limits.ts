import { getUnixTime } from 'date-fns';
import ipaddr from 'ipaddr.js';
import { LIMITS } from '#domain/limits';
import { DAILY_CAPS, mailboxOf } from '#domain/outbox/daily-caps';
import { Refusal } from '#domain/refusal';
import { idFrom } from '../../shared/ids';
import { isWithinCap } from '../../shared/outbox/daily-cap';
import type { Transaction } from '../../shared/transaction';

const HOUR_SECONDS = 3600;

/** One IPv6 connection has a whole /64 to choose from. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  return ipaddr.process(address).toByteArray().slice(0, 8).join('.');
}

/** Counts a visitor's message for today, and says who may still be written to because of it. */
export async function countTowardsCaps(tx: Transaction, email: string, sourceAddress: string) {
  // The source first: what it sends past its own cap uses up nothing of everybody's.
  const notifyHosts =
    (await isWithinCap(tx, DAILY_CAPS.enquiriesOfSource, networkOf(sourceAddress))) &&
    (await isWithinCap(tx, DAILY_CAPS.enquiries));
  const mailGuest =
    notifyHosts && (await isWithinCap(tx, DAILY_CAPS.acknowledgements, mailboxOf(email)));
  return { notifyHosts, mailGuest };
}

/** The hour starts with a source's first enquiry. The address itself is not stored. */
export async function countFromSource(tx: Transaction, sourceAddress: string): Promise<void> {
  const id = `enquiries-from/${idFrom(networkOf(sourceAddress))}`;
  const seconds = getUnixTime(tx.now);
  const stored = await tx.get('Counter', id);
  const { value, purgeAt } =
    stored?.purgeAt && stored.purgeAt > seconds
      ? stored
      : { value: 0, purgeAt: seconds + HOUR_SECONDS };
  if (value >= LIMITS.enquiriesPerSourceAndHour) {
    throw new Refusal(
      'LIMIT',
      'Von Ihrem Anschluss kamen in der letzten Stunde schon sehr viele Anfragen. Bitte versuchen Sie es später noch einmal.',
    );
  }
  tx.put('Counter', { id, value: value + 1, purgeAt });
}
