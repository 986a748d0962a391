import { expect, test } from 'vitest';
import { guestNews, whyNotNotify } from './guest-news';

const booked = {
  status: 'CONFIRMED',
  source: 'PHONE',
  contactId: 'erika',
  checkInDate: '2027-07-10',
  checkOutDate: '2027-07-17',
  numberOfGuests: 3,
  childAges: [5],
  basePrice: 903,
};
const cancelled = {
  status: 'CANCELLED',
  cancelledAt: '2027-06-01T10:00:00Z',
  cancellationFee: 451.5,
};

test.each([
  [{ status: 'PENDING' }, {}, 'CONFIRMATION'],
  [cancelled, {}, 'CONFIRMATION'],
  [{}, { contactId: 'max' }, 'CONFIRMATION'],
  [{}, { checkOutDate: '2027-07-18' }, 'CHANGE'],
  [{}, { childAges: [15] }, 'CHANGE'],
  [{}, { basePrice: 850 }, 'CHANGE'],
  [{}, { resortTaxExemptGuests: 1 }, 'CHANGE'],
  [{}, cancelled, 'CANCELLATION'],
  [{}, { status: 'NO_SHOW' }, 'CANCELLATION'],
  [cancelled, { ...cancelled, cancellationFee: 100 }, 'CANCELLATION'],
  [cancelled, { ...cancelled, cancelledAt: '2027-05-31T22:00:00Z' }, undefined],
  [{}, { ...cancelled, contactId: 'max' }, undefined],
  [{}, { status: 'COMPLETED' }, undefined],
  [{}, { status: 'PENDING' }, undefined],
  [{}, { notes: 'Kommt spät', resortTaxExemptGuests: 0 }, undefined],
  [{ source: 'AIRBNB' }, { source: 'AIRBNB', basePrice: 850 }, undefined],
])('a booking that goes from %j to %j gives its guest: %s', (before, after, news) => {
  expect(guestNews({ ...booked, ...before }, { ...booked, ...after })).toBe(news);
});

test.each([
  [{}, undefined],
  [{ mailsMuted: true }, 'ausgeschaltet'],
  [{ source: 'BOOKING_COM' }, 'Portal'],
  [{ checkOutDate: '2027-07-16' }, 'vorbei'],
])('with %j, the box starts unticked because of: %s', (changes, reason) => {
  expect(whyNotNotify({ ...booked, ...changes }, '2027-07-17')).toEqual(
    reason && expect.stringContaining(reason),
  );
});
