import { setTimeout as sleep } from 'node:timers/promises';
import { withoutFailing } from '../report-failure';
import { getRow } from '../tables';
import { TIME_OUTS } from '../time-outs';
import { transact } from '../transact';
import type { Transaction } from '../transaction';
import { prepare, type Outcome } from './carry';
import { noteReply } from './note-reply';
import { readLetter, type OutboxLetter } from './outbox-letter';
import { storeEntry, type Entry } from './store-entry';

const LONGEST_TRY_MS = TIME_OUTS.pushMs + TIME_OUTS.largeMailMs;
const POLL_MS = 100;

const ERASED: Outcome = { state: 'FAILED', problem: 'Die Nachricht wurde gelöscht.' };

export const isBeingTried = ({ tryingSince }: Entry, now: Date): boolean =>
  Boolean(tryingSince) && now.getTime() - Date.parse(tryingSince ?? '') < LONGEST_TRY_MS;

/** A second click gets the outcome of the first. */
async function awaitOutcome(id: string): Promise<Outcome> {
  const deadline = performance.now() + LONGEST_TRY_MS;
  for (;;) {
    const entry = await getRow('OutboxEntry', id);
    if (!entry || !isBeingTried(entry, new Date()) || performance.now() > deadline)
      return entry ?? ERASED;
    await sleep(POLL_MS);
  }
}

/** The claim is the state UNKNOWN itself: whatever dies from here on, the record is already true. */
async function claim(tx: Transaction, prepared: Entry): Promise<Entry | undefined> {
  const entry = await tx.get('OutboxEntry', prepared.id);
  if (entry?.state !== 'WAITING' || entry.updatedAt !== prepared.updatedAt) return undefined;
  const tryingSince = tx.now.toISOString();
  return storeEntry(tx, { ...entry, state: 'UNKNOWN', problem: null, tryingSince });
}

async function settle(tx: Transaction, claimed: Entry, letter: OutboxLetter, outcome: Outcome) {
  const entry = await tx.get('OutboxEntry', claimed.id);
  if (!entry || entry.tryingSince !== claimed.tryingSince) return;
  const isSent = outcome.state === 'SENT';
  const repeats = outcome.state === 'UNKNOWN' && letter.kind === 'NOTICE' && letter.repeatable;
  if (isSent && letter.kind === 'MAIL') await noteReply(tx, entry, letter);
  await storeEntry(tx, {
    ...entry,
    ...outcome,
    ...(repeats && { state: 'WAITING' }),
    // Only a mail can come back.
    ...(isSent && { openSince: null, canResend: entry.kind === 'MAIL' }),
    tryingSince: null,
  });
}

/**
 * Hands a waiting entry over, at most once however many try. Where this throws, nothing was
 * handed over.
 */
export async function attempt(id: string): Promise<Outcome> {
  const [entry, letter] = await transact((tx) =>
    Promise.all([tx.get('OutboxEntry', id), readLetter(tx, id)]),
  );
  if (entry?.state !== 'WAITING' || !letter) return awaitOutcome(id);
  const send = await prepare(entry, letter);
  const claimed = await transact((tx) => claim(tx, entry));
  if (!claimed) return awaitOutcome(id);
  const outcome = await send();
  // An error now would only make the host send it again.
  await withoutFailing('Recording an outcome', () =>
    transact((tx) => settle(tx, claimed, letter, outcome)),
  );
  return outcome;
}
