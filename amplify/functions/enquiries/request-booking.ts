import { berlinDay } from '#domain/days/berlin-time';
import { parseInput } from '#domain/input/parse-input';
import { answerTo, asEnquiry, OBSTACLES, type Obstacle } from '#domain/instant/obstacles';
import { bookingRequestSchema, type Wanted } from '#domain/instant/request-input';
import { signatureName } from '#domain/mail/sender-name';
import type { ResultOf, Row } from '../../data/rows';
import { loadPriceList } from '../../shared/bookings/price-list';
import { refreshStaleFeeds } from '../../shared/calendars/refresh-stale-feeds';
import { storeEnquiry } from '../../shared/enquiries/store-enquiry';
import { stayObstacle, type Situation } from '../../shared/instant/find-obstacle';
import { handOver, mailAnswer, notifyOfEnquiry } from '../../shared/instant/hand-over';
import { dailyObstacle } from '../../shared/instant/instant-limits';
import type { Queued } from '../../shared/outbox/queued';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';
import { mailLink, repeatedRequest, storeRequest } from './booking-link';
import { countFromSource, countTowardsCaps } from './enquiry-limits';
import { parkEnquiry } from './parked-enquiries';

type Result = ResultOf<'requestBooking'>;
type Step = { obstacle: Obstacle } | { request: Row<'BookingRequest'>; mail: Queued };

/** The answer is the same for a robot, a repeat and a known address, so it gives nothing away. */
const LINK_SENT: Result = { linkSent: true };
const enquired = (obstacle: Obstacle): Result => ({ linkSent: false, answer: answerTo(obstacle) });

/** What depends on the address is left until the link has proved it. */
async function take(
  tx: Transaction,
  wanted: Wanted,
  situation: Situation,
  sourceAddress: string,
): Promise<Step> {
  const signature = signatureName(situation.settings.hosts);
  const repeated = await repeatedRequest(tx, wanted);
  if (repeated) return { request: repeated, mail: await mailLink(tx, repeated, signature) };

  await countFromSource(tx, sourceAddress);
  const may = await countTowardsCaps(tx, wanted.email, sourceAddress);
  const obstacle =
    (await stayObstacle(tx, wanted, situation)) ??
    (await dailyObstacle(tx)) ??
    (may.mailGuest ? undefined : OBSTACLES.tooManyMails);
  if (!obstacle) {
    const request = await storeRequest(tx, wanted);
    return { request, mail: await mailLink(tx, request, signature) };
  }

  const contact = await storeEnquiry(tx, asEnquiry(wanted, obstacle.toHosts));
  if (contact && may.notifyHosts) await notifyOfEnquiry(tx, wanted, obstacle.toHosts, contact.id);
  if (contact && may.mailGuest)
    await mailAnswer(tx, { ...wanted, contactId: contact.id }, obstacle, signature);
  return { obstacle };
}

/** The outbox keeps trying, and the link works if it gets through. But nobody waits for that. */
async function handOverUnsent(id: string): Promise<Result> {
  await transact(async (tx) => {
    const request = await tx.get('BookingRequest', id);
    if (request?.handOverAt) await handOver(tx, request, OBSTACLES.linkUnsent.toHosts);
  });
  return enquired(OBSTACLES.linkUnsent);
}

export const requestBooking: Operation<'requestBooking'> = async ({ input }, { sourceAddress }) => {
  if (input.website?.trim()) return LINK_SENT;
  const wanted = parseInput(bookingRequestSchema(berlinDay(new Date())), input);
  if (await parkEnquiry(asEnquiry(wanted, OBSTACLES.restoring.toHosts), sourceAddress))
    return enquired(OBSTACLES.restoring);

  const [priceList, portalWarnings] = await Promise.all([loadPriceList(), refreshStaleFeeds()]);
  const situation = { ...priceList, portalWarnings };
  const step = await transact((tx) => take(tx, wanted, situation, sourceAddress));
  if ('obstacle' in step) return enquired(step.obstacle);
  return step.mail.outcome.state === 'SENT' ? LINK_SENT : handOverUnsent(step.request.id);
};
