import { skipToken, useQuery } from '@tanstack/react-query';
import { getContact } from '../contacts/contact';
import { staff } from '../client';

// A mail need not have a contact, so these ask only where there is one.

export const useMailContact = (id: string | null | undefined) =>
  useQuery({ queryKey: ['contact', id], queryFn: id ? () => getContact(id) : skipToken });

const fetchBookings = (contactId: string) =>
  staff.all(({ models }, page) => models.Booking.bookingsByContact({ contactId }, page));

export const useCorrespondentBookings = (contactId: string | undefined) =>
  useQuery({
    queryKey: ['correspondent-bookings', contactId],
    queryFn: contactId ? () => fetchBookings(contactId) : skipToken,
  });
