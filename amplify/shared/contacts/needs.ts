import type { Needs } from '../../infrastructure/app-function';

/** For adding contacts and their messages. */
export const CONTACT_NEEDS: Needs = {
  writes: ['Contact', 'ContactAddress', 'ContactCommunication'],
};
