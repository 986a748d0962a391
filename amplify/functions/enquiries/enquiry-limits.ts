import { getUnixTime } from 'date-fns';
import ipaddr from 'ipaddr.js';
import { LIMITS } from '#domain/limits';
import { Refusal } from '#domain/refusal';
import { idFrom } from '../../shared/ids';
import type { Transaction } from '../../shared/transaction';

const HOUR_SECONDS = 3600;

/** One IPv6 connection has a whole /64 to choose from. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  return ipaddr.process(address).toByteArray().slice(0, 8).join('.');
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
