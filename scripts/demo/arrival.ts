import { berlinDay } from '#domain/days/berlin-time';
import { addDays } from '#domain/days/day';
import type { Demo } from '.';

export const order = 70;

const HOUSE = {
  wifiName: 'Beispiel-WLAN',
  wifiPassword: 'MusterMoewe42',
  houseGuide: [
    { title: 'Heizung', text: 'Beispiel: Stufe 3 reicht auch bei Ostwind.' },
    { title: 'Müll', text: 'Beispiel: Die Tonnen stehen hinter dem Haus.' },
    { title: 'Abreise', text: 'Beispiel: Bitte schließen Sie alle Fenster.' },
  ],
};

/** Wi-Fi and a house guide, the cleaner's link, and a check-in for tomorrow's guests. */
export default async function addArrival({ admin }: Demo): Promise<void> {
  const settingValue = JSON.stringify(HOUSE);
  await admin.call('saveSetting', { input: { settingKey: 'guestMails', settingValue } });
  await admin.call('saveCleanerLink', { enabled: true });

  const tomorrow = addDays(berlinDay(new Date()), 1);
  const { items } = await admin.call<{ items: { id: string }[] }>(
    'bookingsByStatus',
    {
      status: 'CONFIRMED',
      checkOutDate: { gt: tomorrow },
      filter: { checkInDate: { eq: tomorrow } },
    },
    'items { id }',
  );
  const form = { firstNames: 'Tina', lastName: 'Testgast', nationalities: 'niederländisch' };
  for (const { id } of items) {
    await admin.call('saveBookingCheckIn', {
      input: {
        id,
        arrivalTime: '16:30',
        companions: 'Tom und Toni Testgast',
        message: 'Beispiel: Wir kommen mit dem Zug.',
        nationality: 'FOREIGN',
        forms: [{ ...form, birthDate: '01.01.1990', passportNumber: 'MUSTER000' }],
      },
    });
  }
}
