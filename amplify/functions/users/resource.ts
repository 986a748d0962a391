import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { END_SESSIONS_ACTIONS } from '../../shared/sessions/needs';

export const users: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'users' }),
  needs: [
    {
      writes: ['Claim', 'Counter'],
      userPoolActions: [
        'AdminAddUserToGroup',
        'AdminCreateUser',
        'AdminDisableUser',
        'AdminEnableUser',
        'AdminGetUser',
        'AdminRemoveUserFromGroup',
        'AdminSetUserMFAPreference',
        'ListUsers',
        'ListUsersInGroup',
        ...END_SESSIONS_ACTIONS,
      ],
    },
  ],
};
