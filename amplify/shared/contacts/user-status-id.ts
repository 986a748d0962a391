import { idFrom } from '../ids';

/** The key makes a user's read count of a contact unique, and findable without an index. */
export const userStatusId = (userId: string, contactId: string): string =>
  idFrom('status', userId, contactId);
