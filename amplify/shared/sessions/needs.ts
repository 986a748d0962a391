import type { Needs } from '../../infrastructure/app-function';

/** For `requireSession`. Every function that serves an operation is given these. */
export const SESSION_NEEDS: Needs = { userPoolActions: ['AdminGetUser', 'AdminListGroupsForUser'] };

export const END_SESSIONS_ACTIONS = ['AdminUpdateUserAttributes', 'AdminUserGlobalSignOut'];

/** The field name under which a generated mutation has its caller checked. */
export const CHECK_SESSION = 'checkSession';
