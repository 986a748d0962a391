import { a } from '@aws-amplify/backend';
import { keysOf } from '#domain/keys-of';
import { ROLE_LABELS } from '#domain/users/roles';
import { adminCalls, anyoneCalls, staffCalls } from '../rights';
import { servedBy } from '../served-by';

export const userSchema = {
  UserRole: a.enum(keysOf(ROLE_LABELS)),

  StaffUser: a.customType({
    id: a.id().required(),
    email: a.string().required(),
    /** None for a user in neither staff group. */
    role: a.ref('UserRole'),
    enabled: a.boolean().required(),
    /** Has not yet replaced the password from the invitation. */
    invited: a.boolean().required(),
    totpEnabled: a.boolean().required(),
  }),

  /** Without `id` it invites `email`. With one it changes what is given. */
  SaveUser: a.customType({
    id: a.id(),
    email: a.string(),
    role: a.ref('UserRole'),
    enabled: a.boolean(),
    resetTotp: a.boolean(),
    resendInvitation: a.boolean(),
  }),

  listUsers: a
    .query()
    .returns(a.ref('StaffUser').required().array())
    .handler(servedBy('users'))
    .authorization(adminCalls),

  saveUser: a
    .mutation()
    .arguments({ input: a.ref('SaveUser').required() })
    .returns(a.ref('StaffUser'))
    .handler(servedBy('users'))
    .authorization(adminCalls),

  /** Ends every session of the caller, this one too. */
  signOutEverywhere: a
    .mutation()
    .returns(a.boolean())
    .handler(servedBy('users'))
    .authorization(staffCalls),

  /** Mails an open invitation anew. The answer is the same for every address. */
  repeatInvitation: a
    .mutation()
    .arguments({ email: a.string().required() })
    .returns(a.boolean())
    .handler(servedBy('users'))
    .authorization(anyoneCalls),
};
