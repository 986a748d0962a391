import { berlinDay } from '#domain/days/berlin-time';
import { addDays } from '#domain/days/day';
import type { GuestPage } from '#domain/offers/guest-page';
import type { Demo } from '.';

export const order = 60;

interface Sent {
  token: string;
}

/** An open offer, a waiting guest whose dates are free, and a breakfast ordered by a guest. */
export default async function addOffers({ admin, visitor }: Demo): Promise<void> {
  const today = berlinDay(new Date());
  const stayIn = (days: number) => ({
    checkInDate: addDays(today, days),
    checkOutDate: addDays(today, days + 5),
  });
  const addContact = (firstName: string, lastName: string, fields: object) =>
    admin.call<{ id: string }>('createContact', {
      input: {
        firstName,
        lastName,
        email: `${firstName}.${lastName}@example.org`,
        guestCount: 2,
        ...fields,
      },
    });

  const asking = await addContact('Anna', 'Angebotsmuster', { status: 'ANFRAGE', ...stayIn(140) });
  await admin.call('sendOffer', {
    input: {
      contactId: asking.id,
      numberOfGuests: 2,
      message: 'Beispiel: Zwei Räder stehen für Sie bereit.',
      ...stayIn(140),
    },
  });
  await addContact('Walter', 'Wartemuster', { status: 'WARTELISTE', ...stayIn(160) });

  const { items } = await admin.call<{ items: { id: string }[] }>(
    'bookingsByStatus',
    { status: 'CONFIRMED', checkOutDate: { gt: today }, limit: 1 },
    'items { id }',
  );
  for (const { id: bookingId } of items) {
    const { token } = await admin.call<Sent>('saveGuestLink', {
      input: { bookingId, action: 'CREATE' },
    });
    const [first] = (await visitor.call<GuestPage>('getGuestPage', { token })).menu;
    if (!first) continue;
    await visitor.call('saveGuestOrder', {
      input: {
        token,
        serviceItemId: first.id,
        serviceDates: first.days.slice(0, 3),
        quantity: 2,
        unitCents: first.unitCents,
        serviceTime: first.times[0],
        dietNote: 'Beispiel: bitte ohne Nüsse',
      },
    });
  }
}
