import { differenceInHours } from 'date-fns';
import { RETRY_HOURS, UNCONFIRMED_ADDRESS } from '#domain/outbox/delivery';
import { attempt } from '../../shared/outbox/attempt';
import { storeEntry } from '../../shared/outbox/store-entry';
import { reportFailure } from '../../shared/report-failure';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';
import { openEntries } from './open-entries';
import { reportUnsent } from './report-unsent';
import { reviewLetter } from './review-letter';

/** Well within the function's time, which must not end between a claim and its outcome. */
const BUDGET_MS = 60_000;

async function isStillDue(tx: Transaction, id: string): Promise<boolean> {
  const entry = await tx.get('OutboxEntry', id);
  if (entry?.state !== 'WAITING') return false;
  const review = await reviewLetter(tx, entry);
  if (review.obstacle !== undefined) {
    await storeEntry(tx, { ...entry, state: 'FAILED', problem: review.obstacle, canResend: false });
    return false;
  }
  const { address, isHeld } = review;
  if (isHeld) {
    await storeEntry(tx, { ...entry, address, state: 'FAILED', problem: UNCONFIRMED_ADDRESS });
    return false;
  }
  const isOverdue = differenceInHours(tx.now, entry.openSince ?? tx.now) >= RETRY_HOURS;
  if (isOverdue || address !== entry.address)
    await storeEntry(tx, { ...entry, address, state: isOverdue ? 'FAILED' : 'WAITING' });
  return !isOverdue;
}

/** The schedule: oldest first, so that a guest gets mails in the order in which they were written. */
export async function sendWaiting(): Promise<void> {
  const deadline = performance.now() + BUDGET_MS;
  for (const { id } of (await openEntries()).filter(({ state }) => state === 'WAITING')) {
    try {
      if (!(await transact((tx) => isStillDue(tx, id)))) continue;
      // Going on would turn every mail that is safely waiting into one for the hosts to judge.
      if ((await attempt(id)).state === 'UNKNOWN') break;
    } catch (error) {
      reportFailure(`Sending ${id}`, error);
    }
    if (performance.now() > deadline) break;
  }
  await reportUnsent();
}
