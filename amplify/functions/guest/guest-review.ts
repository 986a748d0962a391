import { randomUUID } from 'node:crypto';
import { berlinDay } from '#domain/days/berlin-time';
import { changedPaths } from '#domain/input/field-paths';
import { parseInput } from '#domain/input/parse-input';
import { Refusal } from '#domain/refusal';
import { reviewInput } from '#domain/reviews/review-input';
import { REVIEWS_PATH, stayMonthOf } from '#domain/reviews/review-values';
import { ALL } from '../../data/rows';
import type { GuestFile } from '../../shared/guest/guest-file';
import { tellHosts } from '../../shared/guest/tell-hosts';
import { idFrom } from '../../shared/ids';
import type { Operation } from '../../shared/resolver';
import { removeReview, storeReview } from '../../shared/reviews/store-review';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';
import { limitPerDay } from './daily-limit';
import { openByToken } from './open-by-token';
import { reviewStateOf } from './review-state';

const SAVES_PER_DAY = 20;

const NEWS = {
  written: { title: 'Neue Bewertung', message: 'Ihr Gast hat den Aufenthalt bewertet.' },
  changed: {
    title: 'Bewertung geändert',
    message: 'Die neue Fassung erscheint erst, wenn Sie sie veröffentlichen.',
  },
  withdrawn: { title: 'Bewertung zurückgezogen', message: 'Ihr Gast hat sie gelöscht.' },
};

/** Each kind once a day, and without the guest's words, which a withdrawal must take with it. */
function announce(tx: Transaction, file: GuestFile, kind: keyof typeof NEWS): Promise<void> {
  const onceAs = idFrom('review-notice', kind, file.booking.id, berlinDay(tx.now));
  return tellHosts(tx, file, { ...NEWS[kind], path: REVIEWS_PATH }, onceAs);
}

export const getGuestReview: Operation<'getGuestReview'> = ({ token }) =>
  transact(async (tx) => reviewStateOf(tx, await openByToken(tx, token)));

export const saveGuestReview: Operation<'saveGuestReview'> = async ({ input }) => {
  const before = await transact((tx) => openByToken(tx, input.token));
  const written = parseInput(reviewInput, input);
  await limitPerDay('guest-reviews', SAVES_PER_DAY, before);

  return transact(async (tx) => {
    const file = await openByToken(tx, input.token);
    const { booking, contact } = file;
    const stored = await tx.get('Review', booking.id);
    const state = await reviewStateOf(tx, file);
    if (!state.mayReview)
      throw new Refusal('INVALID', 'Bewerten können Sie Ihren Aufenthalt nach der Abreise.');
    if (stored && changedPaths(stored, { ...stored, ...written }).length === 0) return state;
    // An erasure that has begun must not be overtaken.
    await Promise.all([tx.guard('Contact', contact.id), tx.guard('Booking', booking.id)]);
    await storeReview(tx, {
      ...written,
      id: booking.id,
      contactId: contact.id,
      stayMonth: stayMonthOf(booking.checkOutDate),
      answer: stored?.answer,
      wordingId: randomUUID(),
      writtenAt: tx.now.toISOString(),
      isPublished: false,
      listKey: ALL,
    });
    await announce(tx, file, stored ? 'changed' : 'written');
    return reviewStateOf(tx, file);
  });
};

/** Never limited: consent can be withdrawn at any time. */
export const withdrawGuestReview: Operation<'withdrawGuestReview'> = async ({ token }) => {
  return transact(async (tx) => {
    const file = await openByToken(tx, token);
    if ((await reviewStateOf(tx, file)).review) {
      await removeReview(tx, file.booking.id);
      await announce(tx, file, 'withdrawn');
    }
    return reviewStateOf(tx, file);
  });
};
