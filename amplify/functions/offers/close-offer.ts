import { Refusal } from '#domain/refusal';
import { actorOf } from '../../shared/actors';
import { refreshStaleFeeds } from '../../shared/calendars/refresh-stale-feeds';
import { loadHouse } from '../../shared/guest/describe-booking';
import { openGuestFile } from '../../shared/guest/guest-file';
import { settleOffer } from '../../shared/guest/settle-offer';
import { sendConfirmation } from '../../shared/guest/write-to-guest';
import { mailWarnings } from '../../shared/outbox/queued';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';

/** An expired offer can still be accepted by phone, as long as its nights are free. */
export const closeOffer: Operation<'closeOffer'> = async ({ input }, caller) => {
  const { bookingId, outcome } = input;
  if (outcome === 'ACCEPTED') {
    throw new Refusal('INVALID', 'Auf der Gästeseite annehmen kann nur der Gast selbst.');
  }
  const accepts = outcome === 'ACCEPTED_BY_PHONE';
  const [actor, house, warnings] = await Promise.all([
    actorOf(caller),
    loadHouse(),
    accepts ? refreshStaleFeeds() : [],
  ]);

  const close = async (tx: Transaction) => {
    const open = await openGuestFile(tx, bookingId);
    if (open.offer?.outcome === outcome) return open;
    if (open.stage !== 'OFFERED' && open.stage !== 'EXPIRED') {
      const cause =
        open.stage === 'BOOKED'
          ? 'Die Buchung ist bereits bestätigt.'
          : 'Zu dieser Buchung gibt es kein offenes Angebot.';
      throw new Refusal('STALE', cause);
    }
    return settleOffer(tx, open, house, { outcome, actor });
  };

  const { file, mail } = await transact(async (tx) => {
    const file = await close(tx);
    const confirms = file.stage === 'BOOKED' && !file.booking.mailsMuted;
    return { file, mail: confirms ? await sendConfirmation(tx, file, house) : undefined };
  });
  return { bookingId, token: file.token, notices: [...warnings, ...mailWarnings(mail)] };
};
