import { Refusal } from '#domain/refusal';
import type { Caller } from '../../shared/resolver';
import { readUsers, type StaffUser } from './user-pool';

export const isWorkingAdmin = ({ role, enabled, invited }: StaffUser): boolean =>
  role === 'ADMIN' && enabled && !invited;

export async function listUsers(_: unknown, caller: Caller): Promise<StaffUser[]> {
  const users = await readUsers();
  // A token outlives the loss of its role, and must not be able to win that role back.
  if (!users.some((user) => user.id === caller.userId && isWorkingAdmin(user))) {
    throw new Refusal('FORBIDDEN', 'Das dürfen nur Administratoren.');
  }
  return users.sort((a, b) => a.email.localeCompare(b.email));
}
