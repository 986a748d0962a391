import { berlinDay } from '#domain/days/berlin-time';
import { addDays } from '#domain/days/day';
import type { GuestPage } from '#domain/offers/guest-page';
import type { Demo } from '.';

export const order = 70;

const GUEST = { firstName: 'Sofie', lastName: 'Sofortmuster', email: 'sofie.sofort@example.org' };
const ADDRESS = { street: 'Musterweg 7', postalCode: '12345', city: 'Musterstadt' };

/** Switches booking at once on, and lets one guest use it, whom "Heute" then shows. */
export default async function addInstantBooking({ admin, visitor }: Demo): Promise<void> {
  await admin.call('saveSetting', {
    input: { settingKey: 'instantBooking', settingValue: JSON.stringify({ enabled: true }) },
  });
  const checkInDate = addDays(berlinDay(new Date()), 200);
  await visitor.call('requestBooking', {
    input: { ...GUEST, checkInDate, checkOutDate: addDays(checkInDate, 7), numberOfGuests: 2 },
  });
  const { items } = await admin.call<{ items: { id: string }[] }>('listBookingRequests', {});
  for (const { id } of items) {
    const { token } = await admin.call<{ token: string }>('getGuestRecord', { id });
    const { offer } = await visitor.call<GuestPage>('getGuestPage', { token });
    await visitor.call('answerOffer', {
      input: { ...GUEST, ...ADDRESS, token, accept: true, fingerprint: offer?.fingerprint },
    });
  }
}
