import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';

export const users: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'users' }),
  needs: [
    {
      writes: ['Claim'],
      userPoolActions: [
        'AdminAddUserToGroup',
        'AdminCreateUser',
        'AdminDisableUser',
        'AdminEnableUser',
        'AdminGetUser',
        'AdminRemoveUserFromGroup',
        'AdminSetUserMFAPreference',
        'AdminUserGlobalSignOut',
        'ListUsers',
        'ListUsersInGroup',
      ],
    },
  ],
};
