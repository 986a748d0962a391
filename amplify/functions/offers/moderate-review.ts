import { fullName } from '#domain/contacts/full-name';
import { parseInput } from '#domain/input/parse-input';
import { Refusal } from '#domain/refusal';
import { moderationInput } from '#domain/reviews/review-input';
import { answerLetter } from '#domain/reviews/review-letters';
import type { Row } from '../../data/rows';
import { loadHouse } from '../../shared/guest/describe-booking';
import { openGuestFile } from '../../shared/guest/guest-file';
import { signatureOf, writeToGuest } from '../../shared/guest/write-to-guest';
import { requireAdmin, type Caller, type Operation } from '../../shared/resolver';
import { removeReview, storeReview } from '../../shared/reviews/store-review';
import { requireVersion, transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';

/** Keyed by its words, so that saving the same answer again sends nothing. */
async function mailAnswer(tx: Transaction, review: Row<'Review'>, caller: Caller): Promise<void> {
  requireAdmin(caller);
  const { id, contactId, wordingId, answer } = review;
  if (!answer) return;
  const file = await openGuestFile(tx, id);
  if (file.contact.id !== contactId || !file.contact.email) {
    throw new Refusal(
      'INVALID',
      'Zu dieser Buchung kennen wir keine E-Mail-Adresse des Verfassers. Bitte speichern Sie die Antwort ohne E-Mail.',
    );
  }
  const letter = answerLetter(fullName(file.contact), answer, signatureOf(await loadHouse()));
  await writeToGuest(tx, file, `review-answer/${wordingId}/${answer}`, letter, caller.userId);
}

export const moderateReview: Operation<'moderateReview'> = async ({ input }, caller) => {
  const { id, wordingId, isPublished, answer, notifyGuest } = parseInput(moderationInput, input);
  return transact(async (tx) => {
    const stored = await tx.get('Review', id);
    if (!stored) throw new Refusal('NOT_FOUND', 'Diese Bewertung wurde inzwischen gelöscht.');
    if (stored.wordingId !== wordingId) {
      throw new Refusal(
        'CONFLICT',
        'Der Gast hat die Bewertung inzwischen geändert. Bitte lesen Sie die neue Fassung.',
      );
    }
    requireVersion(stored, input.version);
    if (isPublished && !stored.mayPublish)
      throw new Refusal('INVALID', 'Der Gast hat der Veröffentlichung nicht zugestimmt.');
    const review = await storeReview(tx, {
      ...stored,
      isPublished: isPublished ?? stored.isPublished,
      answer: answer === undefined ? stored.answer : answer,
      listKey: null,
    });
    if (notifyGuest) await mailAnswer(tx, review, caller);
    return review;
  });
};

export const deleteReview: Operation<'deleteReview'> = async ({ id }) => {
  await transact((tx) => removeReview(tx, id));
  return true;
};
