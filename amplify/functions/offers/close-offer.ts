import { Refusal } from '#domain/refusal';
import { actorOf } from '../../shared/actors';
import { refreshStaleFeeds } from '../../shared/calendars/refresh-stale-feeds';
import { loadHouse } from '../../shared/guest/describe-booking';
import { openGuestFile } from '../../shared/guest/guest-file';
import { settleOffer } from '../../shared/guest/settle-offer';
import { sendConfirmation } from '../../shared/guest/write-to-guest';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import { mailNotices } from './mail-notices';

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

  const file = await transact(async (tx) => {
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
  });

  const remedy = file.contact.email
    ? 'Sie wird automatisch nachgeholt.'
    : 'Bitte bestätigen Sie die Buchung schriftlich.';
  const confirms = file.stage === 'BOOKED' && !file.booking.mailsMuted;
  const notices = confirms ? await mailNotices(() => sendConfirmation(file, house), remedy) : [];
  return { bookingId, token: file.token, notices: [...warnings, ...notices] };
};
