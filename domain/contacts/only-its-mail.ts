interface ContactState {
  version: number;
  communicationCount?: number | null;
  bookingIds: readonly string[];
}

/** Whether a contact was made from this mail and has gained nothing since: no edit, entry or booking. */
export function isOnlyItsMail(
  contact: ContactState,
  mail: { createdContact?: boolean | null },
): boolean {
  const isUntouched = contact.version === 1 && contact.bookingIds.length === 0;
  return Boolean(mail.createdContact) && isUntouched && contact.communicationCount === 1;
}
