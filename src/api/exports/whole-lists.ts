import { ALL, staff } from '../client';

// An export is loaded afresh, so that it never holds what a screen saw minutes ago.

export async function loadAllContacts() {
  const contacts = await staff.all((client, page) =>
    client.models.Contact.contactsByCreation({ listKey: ALL }, page),
  );
  return contacts.filter(({ deletingSince }) => !deletingSince);
}

export async function loadAllBookings() {
  const bookings = await staff.all((client, page) =>
    client.models.Booking.bookingsByDeparture({ listKey: ALL }, page),
  );
  return bookings.filter(({ deletingSince }) => !deletingSince);
}
