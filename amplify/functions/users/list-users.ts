import { Refusal } from '#domain/refusal';
import type { Caller } from '../../shared/resolver';
import { readUsers, type StaffUser } from './user-pool';

export const isWorkingAdmin = ({ role, enabled, invited }: StaffUser): boolean =>
  role === 'ADMIN' && enabled && !invited;

export async function listUsers(_: unknown, caller: Caller): Promise<StaffUser[]> {
  const users = await readUsers();
  // The caller may have lost the role while waiting for `oneAtATime`.
  if (!users.some((user) => user.id === caller.userId && isWorkingAdmin(user))) {
    throw new Refusal('FORBIDDEN', 'Das dürfen nur Administratoren.');
  }
  return users.sort((a, b) => a.email.localeCompare(b.email));
}
