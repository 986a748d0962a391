import { UNCONFIRMED_ADDRESS } from '#domain/outbox/delivery';
import { Refusal } from '#domain/refusal';
import { requireContact } from '../../shared/contacts/add-contact';
import { attempt, isBeingTried } from '../../shared/outbox/attempt';
import { storeEntry } from '../../shared/outbox/store-entry';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';
import { reviewLetter } from './review-letter';

const WRITE_ANEW = 'Bitte schreiben Sie dem Gast neu.';

/** Puts it back to waiting, unless it is through or on its way. Gives what stands against that. */
async function reopen(tx: Transaction, id: string): Promise<string | undefined> {
  const [entry, mail] = await Promise.all([
    tx.get('OutboxEntry', id),
    tx.get('ContactCommunication', id),
  ]);
  if (!entry) return 'Der Wortlaut ist nicht mehr gespeichert.';
  const cameBack = mail?.mailProblem === 'UNDELIVERED';
  if ((entry.state === 'SENT' && !cameBack) || isBeingTried(entry, tx.now)) return undefined;

  const review = await reviewLetter(tx, entry);
  if (review.obstacle !== undefined) {
    const unsent =
      entry.state === 'WAITING' && ({ state: 'FAILED', problem: review.obstacle } as const);
    if (entry.canResend) await storeEntry(tx, { ...entry, ...unsent, canResend: false });
    return review.obstacle;
  }
  if (mail && cameBack) {
    const mended = { mailProblem: null, mailProblemAt: null, mailProblemDetail: null };
    tx.put('ContactCommunication', { ...mail, ...mended });
  }
  const { address, isHeld } = review;
  // Only a row that showed the admin this very address, and why it waits, can confirm it.
  const confirms = isHeld && entry.problem === UNCONFIRMED_ADDRESS && entry.address === address;
  if (confirms) {
    const contact = await requireContact(tx, entry.contactId ?? '');
    tx.put('Contact', { ...contact, emailUnconfirmed: null });
  }
  const waits = isHeld && !confirms;
  await storeEntry(tx, {
    ...entry,
    address,
    state: waits ? 'FAILED' : 'WAITING',
    problem: waits ? UNCONFIRMED_ADDRESS : null,
    openSince: tx.now.toISOString(),
    tryingSince: null,
    channel: null,
    reportedAt: null,
  });
  return undefined;
}

export const resendMail: Operation<'resendMail'> = async ({ id }) => {
  const obstacle = await transact((tx) => reopen(tx, id));
  if (obstacle) throw new Refusal('STALE', `${obstacle} ${WRITE_ANEW}`);
  return attempt(id);
};
