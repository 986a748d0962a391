import type { Page } from '@playwright/test';
import { berlinDay } from '#domain/days/berlin-time';
import { addDays } from '#domain/days/day';
import { formatDay } from '#domain/days/format-day';
import { formatEuros } from '#domain/money/cents';
import type { Backend } from '../harness/start-backend';

export interface Scene {
  address: string;
  prepare?: (page: Page) => Promise<unknown>;
}

interface Contact {
  id: string;
  email: string | null;
}

interface Booking {
  id: string;
  contactId: string;
  totalPrice: number;
  paidAmount: number;
}

const field = (page: Page, name: string) => page.locator(`[name="${name}"]`);
const tap = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).first().click();

/** By the name of each picture. The guests are those of the demo data. */
export async function handbookScenes(backend: Backend) {
  const today = berlinDay(backend.now());
  const contacts = await backend.admin.list<Contact>('listContacts');
  const bookings = await backend.admin.list<Booking>('listBookings');

  function found<Value>(value: Value | undefined, what: string): Value {
    if (value === undefined) throw new Error(`The demo data has no ${what}.`);
    return value;
  }
  function contactOf(name: string): string {
    const contact = contacts.find(({ email }) => email?.toLowerCase() === `${name}@example.org`);
    return found(contact, name).id;
  }
  function bookingOf(name: string): Booking {
    const booking = bookings.find(({ contactId }) => contactId === contactOf(name));
    return found(booking, `booking of ${name}`);
  }
  const halfPaid = bookingOf('moritz.musterreisender');
  const offerMail = (await backend.mails()).find(({ text }) => text?.includes('Angebotsmuster'));
  const statement = [
    'Buchungstag;Auftraggeber;Verwendungszweck;Betrag',
    `${formatDay(today)};Moritz Musterreisender;Restzahlung;${formatEuros(halfPaid.totalPrice - halfPaid.paidAmount)}`,
    `${formatDay(today)};Oma Beispiel;Zum Geburtstag;50,00`,
  ];

  return {
    heute: { address: '/admin' },
    anfrage: { address: `/admin/contacts/${contactOf('erika.mustermann')}` },
    angebot: { address: found(offerMail?.text?.match(/\/gast\/[\w-]+/)?.[0], 'offer') },
    'neue-buchung': {
      address: '/admin/bookings',
      async prepare(page) {
        await tap(page, 'Neue Buchung');
        await field(page, 'checkInDate').fill(formatDay(addDays(today, 180)));
        await field(page, 'checkOutDate').fill(formatDay(addDays(today, 187)));
        await field(page, 'lastName').fill('Musterfrau');
        await page.getByRole('dialog').getByText('Der Zeitraum ist frei').first().waitFor();
      },
    },
    buchung: { address: `/admin/bookings/${halfPaid.id}` },
    stornieren: {
      address: `/admin/bookings/${halfPaid.id}`,
      async prepare(page) {
        await tap(page, 'Stornieren');
        await page.getByRole('button', { name: 'Buchung stornieren' }).waitFor();
      },
    },
    kueche: { address: '/admin/kitchen' },
    kontoauszug: {
      address: '/admin/payments?tab=statement',
      async prepare(page) {
        const buffer = Buffer.from(statement.join('\n'));
        await field(page, 'statement').setInputFiles({
          name: 'Umsätze.csv',
          mimeType: 'text/csv',
          buffer,
        });
        await page.getByRole('heading', { name: 'Sicher erkannt' }).waitFor();
      },
    },
    preise: {
      address: '/admin/settings?tab=prices',
      async prepare(page) {
        await page
          .getByText('Tippen Sie auf die erste und die letzte Nacht')
          .first()
          .evaluate((hint) => hint.scrollIntoView());
      },
    },
  } satisfies Record<string, Scene>;
}
