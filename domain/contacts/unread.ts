/** A user who has never opened the contact has no count, and has read nothing. */
export const unreadCount = (incomingCount: number, readCount = 0): number =>
  Math.max(0, incomingCount - readCount);
