import { berlinDay } from '#domain/days/berlin-time';
import { linkLetter } from '#domain/offers/guest-letters';
import { lastPageDay } from '#domain/offers/guest-stage';
import { PAGE_OPEN_DAYS_AFTER_DEPARTURE } from '#domain/offers/offer-values';
import { Refusal } from '#domain/refusal';
import { loadHouse } from '../../shared/guest/describe-booking';
import { openGuestFile } from '../../shared/guest/guest-file';
import { composeLetter, writeToGuest } from '../../shared/guest/write-to-guest';
import { idForRequest } from '../../shared/ids';
import { mailWarnings } from '../../shared/outbox/queued';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import { ensureLink, renewLink, revokeLink } from '../../shared/guest/links';

const ACTIONS = { CREATE: ensureLink, MAIL: ensureLink, RENEW: renewLink, REVOKE: revokeLink };

export const saveGuestLink: Operation<'saveGuestLink'> = async ({ input }, caller) => {
  const { bookingId, action, requestId } = input;
  const house = action === 'MAIL' ? await loadHouse() : undefined;
  const { file, mail } = await transact(async (tx) => {
    const open = await openGuestFile(tx, bookingId);
    if (action !== 'REVOKE' && berlinDay(tx.now) > lastPageDay(open.booking.checkOutDate)) {
      throw new Refusal(
        'EXPIRED',
        `Die Gästeseite schließt ${PAGE_OPEN_DAYS_AFTER_DEPARTURE} Tage nach der Abreise.`,
      );
    }
    const file = await ACTIONS[action](tx, open);
    if (!house) return { file };
    if (!file.contact.email) throw new Refusal('INVALID', 'Der Kontakt hat keine E-Mail-Adresse.');
    const letter = await composeLetter(file, house, linkLetter);
    const key = idForRequest('link', requestId);
    return { file, mail: await writeToGuest(tx, file, key, letter, caller.userId) };
  });
  return { bookingId, token: file.token, notices: mailWarnings(mail) };
};
