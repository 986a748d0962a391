import { subDays } from 'date-fns';
import { UNFINISHED } from '#domain/instant/obstacles';
import { LIMITS } from '#domain/limits';
import type { Row } from '../../data/rows';
import { eraseRequest } from '../../shared/instant/erase-requests';
import { handOver, isFulfilled } from '../../shared/instant/hand-over';
import { withoutFailing } from '../../shared/report-failure';
import { allRows } from '../../shared/tables';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';

type Request = Row<'BookingRequest'>;

const isDue = ({ handOverAt }: Request, now: Date) => handOverAt && new Date(handOverAt) <= now;

const isSpent = ({ createdAt, handOverAt, unseenSince }: Request, now: Date) =>
  !handOverAt && !unseenSince && new Date(createdAt) < subDays(now, LIMITS.bookingRequestDays);

/** The guest has declined, or the hosts have taken the offer into their own hands. */
async function isOfferSettled(tx: Transaction, id: string): Promise<boolean> {
  const [booking, offer] = await Promise.all([tx.guard('Booking', id), tx.guard('Offer', id)]);
  return booking?.status !== 'PENDING' || !offer?.bookableUntil;
}

async function follow(tx: Transaction, id: string): Promise<void> {
  const request = await tx.get('BookingRequest', id);
  if (!request) return;
  if (isSpent(request, tx.now)) return eraseRequest(tx, id);
  if (!isDue(request, tx.now)) return;
  if ((request.openedAt && (await isOfferSettled(tx, id))) || (await isFulfilled(tx, request)))
    tx.put('BookingRequest', { ...request, handOverAt: null });
  else await handOver(tx, request, request.openedAt ? UNFINISHED.opened : UNFINISHED.unopened);
}

/** The schedule. An unfinished request goes to the hosts long before its link ends, which still works. */
export async function followRequests(): Promise<void> {
  const now = new Date();
  const requests = await allRows('BookingRequest');
  for (const { id } of requests.filter((request) => isDue(request, now) || isSpent(request, now))) {
    await withoutFailing(`Following request ${id}`, () => transact((tx) => follow(tx, id)));
  }
}
