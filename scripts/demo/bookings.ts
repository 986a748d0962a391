import { berlinDay } from '#domain/days/berlin-time';
import { addDays } from '#domain/days/day';
import { percentOf, toCents, toEuros } from '#domain/money/cents';
import type { Demo } from '.';

export const order = 30;

interface Booked {
  id: string;
  basePrice: number;
  commission: number | null;
  resortTaxAmount: number;
}

/** Days count from today. The past stays have agreed prices, since last year has no tariffs. */
const STAYS = [
  { name: 'Otto Normalverbraucher', arrival: -340, nights: 7, agreedPrice: 690, paid: 'ALL' },
  {
    name: 'Lieschen Probe',
    arrival: -150,
    nights: 10,
    agreedPrice: 1120,
    paid: 'ALL',
    source: 'PHONE',
  },
  {
    name: 'Petra Portalgast',
    arrival: -90,
    nights: 6,
    agreedPrice: 700,
    paid: 'PAYOUT',
    source: 'BOOKING_COM',
  },
  { name: 'Frieda Fantasie', arrival: -65, nights: 7, agreedPrice: 640, paid: 'ALL' },
  {
    name: 'Bernd Beispielgast',
    arrival: -40,
    nights: 5,
    agreedPrice: 520,
    paid: 'ALL',
    source: 'EMAIL',
  },
  { name: 'Nele Niemand', arrival: -12, nights: 5, agreedPrice: 480, paid: 'ALL' },
  { name: 'Tina Testgast', arrival: 1, nights: 6, paid: 'ALL', numberOfGuests: 3, childAges: [6] },
  {
    name: 'Moritz Musterreisender',
    arrival: 20,
    nights: 7,
    paid: 'DEPOSIT',
    source: 'CONTACT_FORM',
  },
  { name: 'Paula Platzhalter', arrival: 55, nights: 4, paid: 'DEPOSIT', source: 'EMAIL' },
  { name: 'Demo Deichgraf', arrival: 110, nights: 14, paid: 'NOTHING', source: 'PHONE' },
] as const;

export default async function addBookings({ admin }: Demo): Promise<void> {
  const today = berlinDay(new Date());

  for (const [number, { name, arrival, nights, paid, ...fields }] of STAYS.entries()) {
    const [firstName, lastName] = name.split(' ');
    const address = { street: `Musterweg ${number + 1}`, postalCode: '12345', city: 'Musterstadt' };
    const email = `${name.toLowerCase().replace(' ', '.')}@example.org`;
    const contact = await admin.call<{ id: string }>('createContact', {
      input: { firstName, lastName, email, source: 'DIRECT', ...address },
    });

    const confirmedOn = addDays(today, Math.min(arrival - 70, -5));
    const booking = await admin.call<Booked>('createBooking', {
      input: {
        contactId: contact.id,
        checkInDate: addDays(today, arrival),
        checkOutDate: addDays(today, arrival + nights),
        numberOfGuests: 2,
        status: arrival < 0 ? 'COMPLETED' : 'CONFIRMED',
        confirmedOn,
        ...fields,
      },
    });

    const pay = (kind: string, cents: number, paidOn: string, method = 'BANK_TRANSFER') =>
      admin.call('recordPayment', {
        input: { bookingId: booking.id, kind, amount: toEuros(cents), paidOn, method },
      });
    const price = toCents(booking.basePrice);
    const deposit = percentOf(price, 30);
    if (paid === 'PAYOUT')
      await pay(
        'PAYOUT',
        price - toCents(booking.commission),
        addDays(today, arrival + nights + 3),
      );
    else if (paid !== 'NOTHING') await pay('DEPOSIT', deposit, addDays(confirmedOn, 3));
    if (paid === 'ALL') await pay('FINAL', price - deposit, addDays(today, arrival - 31));
    if (arrival < 0)
      await pay('RESORT_TAX', toCents(booking.resortTaxAmount), addDays(today, arrival), 'CASH');
  }

  await admin.call('createBlackoutDay', {
    input: {
      startDate: addDays(today, 38),
      endDate: addDays(today, 42),
      reason: 'RENOVATION',
      description: 'Beispiel: Das Bad wird gestrichen.',
    },
  });
}
