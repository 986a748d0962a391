import { resolver } from '../../shared/resolver';
import { listUsers } from './list-users';
import { repeatInvitation } from './repeat-invitation';
import { saveUser } from './save-user';
import { signOut } from './user-pool';

export const handler = resolver({
  listUsers,
  saveUser,
  repeatInvitation,
  async signOutEverywhere(_, { userId }) {
    if (userId) await signOut(userId);
    return true;
  },
});
