import { ALL, staff } from '../client';

/** For an export, which must never hold what a screen saw minutes ago. */
export async function loadAllContacts() {
  const contacts = await staff.all((client, page) =>
    client.models.Contact.contactsByCreation({ listKey: ALL }, page),
  );
  return contacts.filter(({ deletingSince }) => !deletingSince);
}
