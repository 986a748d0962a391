import { checkInFor } from '#domain/arrival/check-in';
import { guestCheckInSchema } from '#domain/arrival/check-in-input';
import { berlinDay } from '#domain/days/berlin-time';
import { parseInput } from '#domain/input/parse-input';
import { Refusal } from '#domain/refusal';
import { GUEST } from '../../shared/actors';
import { storeCheckIn } from '../../shared/arrival/store-check-in';
import { loadHouse } from '../../shared/guest/describe-booking';
import { tellHosts } from '../../shared/guest/tell-hosts';
import { idFrom } from '../../shared/ids';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import { limitPerDay } from './daily-limit';
import { openByToken } from './open-by-token';
import { pageOf } from './page-of';

const SAVES_PER_DAY = 20;

export const saveGuestCheckIn: Operation<'saveGuestCheckIn'> = async ({ input }) => {
  const before = await transact((tx) => openByToken(tx, input.token));
  const today = berlinDay(before.now);
  const answers = parseInput(guestCheckInSchema(today), input);
  await limitPerDay('guest-check-ins', SAVES_PER_DAY, before);

  const saved = await transact(async (tx) => {
    const file = await openByToken(tx, input.token);
    const { booking, contact } = file;
    if (today > booking.checkOutDate)
      throw new Refusal('EXPIRED', 'Nach der Abreise ist kein Check-in mehr möglich.');
    const { signedOn, version } = checkInFor(booking, await tx.get('CheckIn', booking.id));
    if (signedOn && answers.forms)
      throw new Refusal('INVALID', 'Der Meldeschein ist schon unterschrieben.');
    if (!(await storeCheckIn(tx, file, { ...answers, version: input.version }, GUEST))) return file;
    // An erasure that has begun must not be overtaken.
    await tx.guard('Contact', contact.id);
    const title = version > 0 ? 'Check-in geändert' : 'Check-in ausgefüllt';
    // Without the guest's words, which are erased sooner than a notification.
    const notice = { title, message: 'Die Angaben Ihres Gastes stehen in der Buchung.' };
    await tellHosts(tx, file, notice, idFrom(title, booking.id, contact.id, today));
    return file;
  });
  return pageOf(saved, await loadHouse());
};
