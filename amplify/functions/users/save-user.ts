import { parseInput } from '#domain/input/parse-input';
import { Refusal } from '#domain/refusal';
import { invitationSchema } from '#domain/users/invitation';
import type { Schema } from '../../data/resource';
import type { Operation } from '../../shared/resolver';
import { isWorkingAdmin, listUsers } from './list-users';
import { oneAtATime } from './one-at-a-time';
import {
  addRole,
  sendInvitation,
  setEnabled,
  setRole,
  switchOffTotp,
  type StaffUser,
} from './user-pool';

type Input = Schema['saveUser']['args']['input'];

/** The role comes last, so a user without one is an invitation that failed halfway: it goes on. */
async function invite(input: Input, users: StaffUser[]): Promise<StaffUser> {
  const { email, role } = parseInput(invitationSchema, input);
  const known = users.find((user) => user.email.toLowerCase() === email);
  if (known && (known.role || !known.enabled)) {
    throw new Refusal('DUPLICATE', `Für ${email} gibt es schon einen Zugang.`);
  }
  const id = !known || known.invited ? await sendInvitation(email, Boolean(known)) : known.id;
  await addRole(id, role);
  return { id, email, enabled: true, invited: true, totpEnabled: false, ...known, role };
}

async function change(input: Input, users: StaffUser[]): Promise<StaffUser> {
  const before = users.find(({ id }) => id === input.id);
  if (!before) throw new Refusal('NOT_FOUND', 'Diesen Benutzer gibt es nicht.');
  const after = {
    ...before,
    role: input.role ?? before.role,
    enabled: input.enabled ?? before.enabled,
    totpEnabled: before.totpEnabled && !input.resetTotp,
  };
  if (!users.some((user) => isWorkingAdmin(user === before ? after : user))) {
    throw new Refusal(
      'IN_USE',
      'Der letzte Administrator kann nicht entfernt werden. Erst muss sich ein zweiter Administrator angemeldet haben.',
    );
  }
  if (input.resendInvitation && !before.invited) {
    throw new Refusal('INVALID', 'Diese Einladung wurde schon angenommen.');
  }

  if (input.role && input.role !== before.role) await setRole(before.id, input.role);
  if (after.enabled !== before.enabled) await setEnabled(before.id, after.enabled);
  if (after.totpEnabled !== before.totpEnabled) await switchOffTotp(before.id);
  if (input.resendInvitation) await sendInvitation(before.email, true);
  return after;
}

export const saveUser: Operation<'saveUser'> = ({ input }, caller) =>
  oneAtATime(async () => (input.id ? change : invite)(input, await listUsers({}, caller)));
