import type { Page } from '@playwright/test';
import { expect, PASSWORD, test } from '../support/browser';
import { button, dialog, fact, field, fill, NOW, submit } from './booking-screens';

test.use({ backendOptions: { now: NOW } });

const day = (page: Page, date: string) => page.locator(`[data-day="${date}"] button`);

async function expectNightsTaken(guest: Page) {
  await guest.goto('/belegung');
  await expect(day(guest, '2031-07-05')).toHaveAccessibleName(/nur Abreise möglich/);
  for (const date of ['06', '07', '08', '09', '10', '11']) {
    await expect(day(guest, `2031-07-${date}`)).toHaveAccessibleName(/belegt/);
  }
  await day(guest, '2031-07-08').click();
  await expect(guest.getByRole('button', { name: /^12\.07\.2031 – / })).toBeVisible();
  await expect(guest.locator('[data-day][data-selected]')).toHaveCount(0);
  await expect(day(guest, '2031-07-12')).toHaveAccessibleName(/nur Anreise möglich/);
  await expect(day(guest, '2031-07-13')).toHaveAccessibleName(/frei/);
}

async function signInAndOpenEnquiry(host: Page) {
  await host.goto('/admin/contacts');
  await fill(host, { email: 'admin@example.org', password: PASSWORD });
  await button(host, 'Sign In').click();
  await host.getByRole('link', { name: 'Erika Mustermann' }).click();
  await expect(host.getByText('Ist die Koje im Juli noch frei?')).toBeVisible();
}

test('a guest enquires, the host books it, the nights are taken, and all of it survives a crash', async ({
  page: guest,
  browser,
  backend,
}) => {
  async function newHostPage() {
    const page = await browser.newPage();
    await page.clock.setSystemTime(backend.now());
    return page;
  }

  await test.step('the guest picks dates and enquires', async () => {
    await guest.goto('/belegung');
    await button(guest, 'Nur notwendige').click();
    await expect(day(guest, '2031-07-08')).toHaveAccessibleName(/frei/);
    await day(guest, '2031-07-05').click();
    await day(guest, '2031-07-12').click();
    const trip = guest.getByRole('region', { name: 'Ihr Aufenthalt' });
    await field(trip, 'guestCount').selectOption('3');
    await field(trip, 'childCount').selectOption('1');
    await field(trip, 'childAges').selectOption('6');
    await expect(trip).toContainText('952,00 €');
    await trip.getByRole('link', { name: 'Unverbindlich anfragen' }).click();
    await expect(field(guest, 'checkInDate')).toHaveValue('05.07.2031');
    await fill(guest, {
      firstName: 'Erika',
      lastName: 'Mustermann',
      email: 'erika@example.org',
      message: 'Ist die Koje im Juli noch frei?',
    });
    await button(guest, 'Nachricht senden').click();
    await expect(
      guest.getByText(/Vielen Dank für Ihre Nachricht|bei uns angekommen/),
    ).toBeVisible();
  });

  await test.step('the host signs in, finds the enquiry and books it without retyping', async () => {
    const host = await newHostPage();
    await signInAndOpenEnquiry(host);
    await button(host, 'Buchung erstellen').first().click();
    const form = dialog(host, 'Neue Buchung');
    await expect(form).toContainText('Der Zeitraum ist frei');
    await expect(fact(form, 'Gesamt mit Gästebeitrag')).toHaveText('952,00 €');
    await submit(form);
    await host.close();
  });

  await test.step('guests see the nights taken', () => expectNightsTaken(guest));

  await test.step('it is all still there after kill -9 and a restart', async () => {
    await backend.restart();
    await expectNightsTaken(guest);
    const host = await newHostPage();
    await signInAndOpenEnquiry(host);
    await host.getByRole('tab', { name: /Bookings|Buchungen/ }).click();
    await host.getByRole('link', { name: '05.07.2031', exact: true }).click();
    await expect(fact(host, 'Status')).toHaveText('Bestätigt');
    await expect(fact(host, 'Gäste')).toHaveText('3, davon 1 Kind (Alter: 6)');
    await expect(fact(host, 'Quelle')).toHaveText('Kontaktformular');
    await expect(fact(host, 'Gesamtpreis')).toHaveText('903,00 €');
    await host.close();
  });
});
