import { berlinDay, berlinInstant } from '#domain/days/berlin-time';
import { addDays } from '#domain/days/day';
import { isEmailAddress, normaliseAddress } from '#domain/input/email-address';
import type { Operation } from '../../shared/resolver';
import { countUp } from '../../shared/tables';
import { findUser, sendInvitation } from './user-pool';

/** Anyone can ask, and the pool sends only 50 mails a day in all. */
const PER_DAY = 3;

/** Cognito sends no reset code to someone who has never had a password of their own. */
export const repeatInvitation: Operation<'repeatInvitation'> = async ({ email }) => {
  const address = normaliseAddress(email);
  const user = isEmailAddress(address) ? await findUser(address) : undefined;
  if (!user?.invited || !user.enabled) return true;
  const today = berlinDay(new Date());
  const count = await countUp(
    `invitations/${user.id}/${today}`,
    berlinInstant(addDays(today, 2), '00:00'),
  );
  if (count <= PER_DAY) await sendInvitation(user.email, true);
  return true;
};
