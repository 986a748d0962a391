import { resolver } from '../../shared/resolver';
import { listUsers } from './list-users';
import { repeatInvitation } from './repeat-invitation';
import { saveUser } from './save-user';
import { signOut } from './user-pool';

/** Users are in no backup, and locking one out cannot wait for a restore. */
export const handler = resolver(
  {
    listUsers,
    saveUser,
    repeatInvitation,
    async signOutEverywhere(_, { userId }) {
      if (userId) await signOut(userId);
      return true;
    },
  },
  { duringRestore: true },
);
