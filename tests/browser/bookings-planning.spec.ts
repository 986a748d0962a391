import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  screenshots,
  test,
} from '../support/browser';
import { button, createBooking, dialog, fact, field, fill, NOW, submit } from './booking-screens';

test.use({ backendOptions: { now: NOW } });

test('the list finds a booking by name, however it is spelled, by number and by status', async ({
  page,
  backend,
  signIn,
}) => {
  const { id } = await createBooking(backend, 'Müller', {
    checkInDate: '2031-07-26',
    checkOutDate: '2031-08-05',
  });
  await createBooking(backend, 'Janssen', {
    checkInDate: '2031-07-20',
    checkOutDate: '2031-07-28',
    status: 'PENDING',
  });
  await signIn();
  await page.goto('/admin/bookings');
  const guests = page.getByRole('table', { name: 'Buchungen' }).getByRole('link');
  await expect(guests).toHaveText([/Janssen/, /Müller/]);
  await expect(page.getByText('Umsatz').locator('..')).toContainText('1.190,00 €');
  await expectAccessible(page);
  await screenshots(page, 'list');
  for (const [search, found] of [
    ['mueller', [/Müller/]],
    ['niemand', []],
    [`Buchung ${id.slice(0, 6).toUpperCase()} Anreise 26.07.2031`, [/Müller/]],
  ] as const) {
    await page.getByRole('searchbox').fill(search);
    await expect(guests).toHaveText(found);
  }
  await page.getByRole('searchbox').fill('');
  await field(page, 'statusFilter').selectOption('PENDING');
  await expect(guests).toHaveText([/Janssen/]);

  await page.goto('/admin/bookings/gibt-es-nicht');
  await expect(page.getByText('Buchung nicht gefunden.')).toBeVisible();
});

test('a tap on a day of the year view books it, and a conflict is saved only as pending', async ({
  page,
  backend,
  signIn,
}) => {
  await createBooking(backend, 'Monatserster', {
    checkInDate: '2031-05-25',
    checkOutDate: '2031-06-01',
  });
  await createBooking(backend, 'Zuerst', { checkInDate: '2031-09-06', checkOutDate: '2031-09-13' });
  await backend.admin.call('createContact', { input: { firstName: 'Jörg', lastName: 'Später' } });
  await backend.admin.call('createBlackoutDay', {
    input: { startDate: '2031-09-20', endDate: '2031-10-03', reason: 'RENOVATION' },
  });
  await signIn();
  await page.goto('/admin/bookings?tab=year');
  await button(page, 'Mittwoch, 3. September 2031').press('ArrowRight');
  await page.keyboard.press('Enter');
  const form = dialog(page, 'Neue Buchung');
  await expect(field(form, 'checkInDate')).toHaveValue('04.09.2031');
  await form.getByText('Bestehender Kontakt').click();
  await form.getByRole('searchbox').fill('joerg');
  await expect(form).toContainText('1 Treffer');
  await fill(form, { checkOutDate: '8.9.31' });
  const conflict = 'Buchung (Erika Zuerst) vom 06.09.2031 bis 13.09.2031';
  await expect(form).toContainText(conflict);
  await screenshots(page, 'form');
  await button(form, 'Speichern').click();
  await button(dialog(page, 'Trotzdem speichern?'), 'Als ausstehend speichern').click();
  await expect(form).toBeHidden();
  await expectAccessible(page);
  await screenshots(page, 'year');

  await page.setViewportSize(PHONE);
  await expectNoSidewaysScroll(page);
  await page
    .getByRole('button', { name: /^Sperrzeit \(Renovierung\)/ })
    .first()
    .click();
  await fill(page, { endDate: '25.9.31' });
  await submit(dialog(page, 'Sperrtage bearbeiten'));
  await expect(page.getByRole('button', { name: /bis 25.09.2031$/ }).first()).toBeVisible();

  await page
    .getByRole('link', { name: /^Jörg Später.*Ausstehend$/ })
    .first()
    .click();
  await expect(page.getByText(conflict)).toBeVisible();
  await button(page, 'Buchung bestätigen').click();
  const confirmation = dialog(page, 'Buchung jetzt bestätigen?');
  await button(confirmation, 'Buchung bestätigen').click();
  await expect(confirmation.getByRole('alert')).toContainText(conflict);
});

test("a booking from a contact starts pending, asks to reserve, and takes the child's age and extras", async ({
  page,
  backend,
  signIn,
}) => {
  const contact = await backend.admin.call('createContact', {
    input: { firstName: 'Ute', lastName: 'Wartet' },
  });
  const bike = (await backend.admin.list('listServiceItems')).find(({ code }) => code === 'BIKE');
  await signIn();
  await page.goto(`/admin/contacts/${contact.id}?tab=bookings`);
  await page.getByRole('tabpanel').getByRole('button', { name: 'Neue Buchung' }).click();
  const form = dialog(page, 'Neue Buchung');
  await expect(field(form, 'status')).toHaveValue('PENDING');
  await page.route('**/graphql', (route) =>
    route.request().postData()?.includes('getOccupiedPeriods') ? route.abort() : route.continue(),
  );
  await fill(form, { checkInDate: '1.11.31', checkOutDate: '8.11.31' });
  await expect(form).toContainText('Verfügbarkeitsprüfung fehlgeschlagen - bitte manuell prüfen');
  await page.unrouteAll();
  await button(form, 'Erneut prüfen').click();
  await expect(form).toContainText('Der Zeitraum ist frei');

  await field(form, 'numberOfGuests').selectOption('3');
  await button(form, 'Kind angeben').click();
  await field(form, 'childAges.0').selectOption('6');
  await button(form, 'Service hinzufügen').click();
  await field(form, 'services.0.serviceItemId').selectOption(bike.id);
  await expect(fact(form, 'Gesamtpreis')).toHaveText('768,00 €');
  await button(form, 'Speichern').click();
  await button(dialog(page, 'Nächte reservieren?'), 'Reservieren').click();
  const row = page.getByRole('row', { name: '01.11.2031' });
  await expect(row).toContainText('Ausstehend, reserviert');
  await expect(row).toContainText('768,00 €');
  await row.click();
  await expect(page.getByText('bis 18.05.2031, 23:59 Uhr reserviert')).toBeVisible();
});

test('a paper booking from before the tariffs warns of its missing price until one is agreed', async ({
  page,
  backend,
  signIn,
}) => {
  const { id } = await createBooking(backend, 'Papier', {
    checkInDate: '2030-07-06',
    checkOutDate: '2030-07-13',
    confirmedOn: '2030-01-15',
    mailsMuted: true,
  });
  await signIn();
  await page.goto(`/admin/bookings/${id}`);
  const warning = page.getByText('Diese Buchung hat keinen Grundpreis');
  await expect(warning).toBeVisible();
  await page.getByRole('tab', { name: 'Rechnung' }).click();
  await expect(fact(page, 'Unterkunft')).toHaveText('Kein Preis');
  await page.getByRole('tab', { name: 'Info' }).click();
  await button(page, 'Bearbeiten').click();
  const form = dialog(page, 'Buchung bearbeiten');
  await fill(form, { basePrice: '1.234,50' });
  await submit(form);
  await expect(warning).toBeHidden();
  await expect(page.getByRole('region', { name: 'Anzahlung (30 %)' })).toContainText(
    '370,35 €Fällig seit 22.01.2030',
  );
});

test('an outage never looks like an empty list or a free year, and a failed save keeps the form', async ({
  page,
  backend,
  signIn,
}) => {
  const fail = (operation: string) =>
    page.route('**/graphql', (route) =>
      route.request().postData()?.includes(operation) ? route.abort() : route.fallback(),
    );
  await signIn();
  await fail('findBookings');
  await fail('getBookingsOfYear');
  await fail('createBooking');
  await page.goto('/admin/bookings');
  await expect(
    page.getByRole('alert').filter({ hasText: 'Fehler beim Laden der Buchungen' }),
  ).toBeVisible();
  await expect(page.getByText('Umsatz').locator('..')).not.toContainText('€');
  await page.getByRole('tab', { name: 'Jahresübersicht' }).click();
  await expect(button(page, 'Erneut laden')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Juli' })).toBeHidden();

  await button(page, 'Neue Buchung').click();
  const form = dialog(page, 'Neue Buchung');
  await form.getByLabel('Neuer Kontakt').check();
  await fill(form, {
    firstName: 'Ole',
    lastName: 'Funkloch',
    checkInDate: '6.3.32',
    checkOutDate: '13.3.32',
    notes: 'Ruft zurück',
  });
  await button(form, 'Speichern').click();
  await expect(form.getByRole('alert')).toContainText(
    'Fehler beim Speichern der Buchung: Der Server ist nicht erreichbar',
  );
  await page.unrouteAll();
  await submit(form);
  await expect(page.getByText('Ruft zurück', { exact: true })).toBeVisible();
  const contacts = await backend.admin.list('listContacts');
  expect(contacts.filter(({ lastName }) => lastName === 'Funkloch')).toHaveLength(1);
});
