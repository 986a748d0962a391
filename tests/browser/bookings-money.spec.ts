import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  screenshots,
  test,
} from '../support/browser';
import {
  button,
  createBooking,
  dialog,
  expectRefused,
  fact,
  field,
  fill,
  NOW,
  submit,
} from './booking-screens';

test.use({ backendOptions: { now: NOW } });

// First in the file: the revenue card is to hold this booking alone.
test('a booking shows the same amounts everywhere, and a new tariff changes only the public calendar', async ({
  page,
  backend,
  signIn,
}) => {
  async function expectPublicPrice(...amounts: string[]) {
    await page.goto('/belegung');
    await expect(page.locator('[data-day="2031-07-05"] button')).toHaveAccessibleName(/frei/);
    for (const day of ['2031-07-05', '2031-07-12'])
      await page.locator(`[data-day="${day}"] button`).click();
    for (const amount of amounts) await expect(page.getByRole('main')).toContainText(amount);
  }
  async function expectBookedAmounts(id: string) {
    await page.goto('/admin/bookings');
    await expect(page.getByText('Umsatz').locator('..')).toContainText('833,00 €');
    await expect(page.getByRole('row', { name: 'Max Müller' })).toContainText('833,00 €');
    await page.goto(`/admin/bookings?viewBookingId=${id}`);
    await expect(page).toHaveURL(`/admin/bookings/${id}`);
    await expect(page.getByRole('region', { name: 'Unterkunft' })).toContainText('833,00 €');
    await expect(page.getByRole('region', { name: 'Anzahlung (30 %)' })).toContainText('249,90 €');
    await expect(page.getByRole('region', { name: 'Restzahlung' })).toContainText('583,10 €');
    await page.getByRole('tab', { name: 'Rechnung' }).click();
    await expect(fact(page, 'Gesamt mit Gästebeitrag')).toHaveText('882,00 €');
  }
  async function expectFormAmounts(form) {
    await expect(fact(form, 'Gesamtpreis')).toHaveText('833,00 €');
    await expect(fact(form, 'Anzahlung')).toHaveText('249,90 €');
    await expect(fact(form, 'Gesamt mit Gästebeitrag')).toHaveText('882,00 €');
  }

  await expectPublicPrice('833,00 €', '249,90 €', '882,00 €');
  await signIn();
  await page.goto('/admin/bookings');
  await button(page, 'Neue Buchung').click();
  const form = dialog(page, 'Neue Buchung');
  await form.getByLabel('Neuer Kontakt').check();
  await fill(form, {
    firstName: 'Max',
    lastName: 'Müller',
    checkInDate: '5.7.31',
    checkOutDate: '12.7.31',
  });
  await expectFormAmounts(form);
  await expectAccessible(page);
  await submit(form);
  const [{ id, contactId }] = await backend.admin.list('listBookings');
  expect(await backend.admin.call('getContact', { id: contactId })).toMatchObject({
    status: 'GEBUCHT',
    source: 'DIRECT',
  });
  await expectBookedAmounts(id);

  await backend.admin.call('savePricingConfig', {
    input: {
      name: 'Juli',
      baseRatePerNight: 150,
      validFrom: '2031-07-01',
      validTo: '2031-07-31',
      priority: 50,
      isActive: true,
    },
  });
  await expectBookedAmounts(id);
  await screenshots(page, 'invoice-tab');
  await button(page, 'Bearbeiten').click();
  const edit = dialog(page, 'Buchung bearbeiten');
  await expectFormAmounts(edit);
  await fill(edit, { notes: 'Kommt mit dem Zug' });
  await submit(edit);
  await expect(fact(page, 'Gesamtpreis').first()).toHaveText('833,00 €');

  await backend.admin.call('updateBooking', { input: { id, status: 'COMPLETED' } });
  await expectPublicPrice('1.050,00 €');
});

test('moving a booking shows the old and the new price, and keeps the one that is chosen', async ({
  page,
  backend,
  signIn,
}) => {
  const { id } = await createBooking(backend, 'Umzug', {
    checkInDate: '2031-08-02',
    checkOutDate: '2031-08-09',
  });
  const items = await backend.admin.list('listServiceItems');
  const item = items.find(({ code }) => code === 'BREAKFAST_BASKET');
  await backend.admin.call('createBookingService', {
    input: { bookingId: id, serviceItemId: item.id, serviceDate: '2031-08-03' },
  });
  await signIn('editor');
  await page.goto(`/admin/bookings/${id}`);
  await button(page, 'Bearbeiten').click();
  await expect(button(page, 'Löschen')).toBeHidden();
  const form = dialog(page, 'Buchung bearbeiten');
  await fill(form, { checkInDate: '6.9.31', checkOutDate: '13.9.31' });
  await expect(form.getByLabel(/Neuer Preis nach Tarif: 763,00/)).toBeChecked();
  await expect(form).toContainText('bisher 845,50 €');
  await form.getByLabel(/Bisheriger Preis: 833,00/).check();
  await form.getByLabel(/Die bisherigen/).check();
  await form.getByLabel('Vorerst stehen lassen').check();
  await screenshots(page, 'move');
  await submit(form);

  await expect(page.getByRole('region', { name: 'Unterkunft' })).toContainText('833,00 €');
  await expect(page.getByText('bis zum 03.06.2031 kostenlos stornieren')).toBeVisible();
  await expect(page.getByText('Extras außerhalb des Aufenthalts')).toBeVisible();
  const change = page.getByRole('list', { name: 'Verlauf' }).getByRole('listitem').first();
  await expect(change).toContainText('Check-in: 06.09.2031 (vorher 02.08.2031)');
  await expect(change).toContainText('editor@example.org');
});

test('of two hosts editing one booking neither loses a change, and a price that both touched is shown first', async ({
  page,
  backend,
  signIn,
}) => {
  const { id } = await createBooking(backend, 'Zweimal', {
    checkInDate: '2031-10-04',
    checkOutDate: '2031-10-11',
  });
  await signIn();
  await page.goto(`/admin/bookings/${id}`);
  await button(page, 'Bearbeiten').click();
  const form = dialog(page, 'Buchung bearbeiten');
  await fill(form, { notes: 'Schlüssel bei den Nachbarn', discount: '20' });
  await backend.editor.call('updateBooking', { input: { id, checkOutDate: '2031-10-12' } });

  await button(form, 'Speichern').click();
  await expect(form.getByRole('alert')).toContainText('Die Buchung wurde inzwischen geändert');
  await expect(form).toContainText('Check-out: 12.10.2031 (vorher 11.10.2031)');
  await expect(field(form, 'notes')).toHaveValue('Schlüssel bei den Nachbarn');
  expect((await backend.admin.call('getBooking', { id })).notes).toBeNull();
  await submit(form);
  expect(await backend.admin.call('getBooking', { id })).toMatchObject({
    notes: 'Schlüssel bei den Nachbarn',
    checkOutDate: '2031-10-12',
    basePrice: 852,
  });
});

test('a double click and a retry after a lost answer record one payment, and a deposit offers to confirm', async ({
  page,
  backend,
  signIn,
}) => {
  const { id } = await createBooking(backend, 'Doppelklick', {
    checkInDate: '2031-11-01',
    checkOutDate: '2031-11-08',
    status: 'PENDING',
  });
  await signIn();
  await page.goto(`/admin/bookings/${id}`);
  await button(page, 'Anzahlung bestätigen').click();
  const form = dialog(page, 'Anzahlung bestätigen');
  await page.route('**/graphql', async (route) => {
    if (!route.request().postData()?.includes('recordPayment')) return route.continue();
    await route.fetch();
    return route.abort();
  });
  await button(form, 'Anzahlung bestätigen').dblclick();
  await expect(form.getByRole('alert')).toContainText('Fehler beim Bestätigen der Anzahlung');
  await page.unrouteAll();
  await submit(form);
  await submit(dialog(page, 'Buchung jetzt bestätigen?'));

  await expect(fact(page, 'Status')).toHaveText('Bestätigt');
  await expect(fact(page, 'Bereits bezahlt')).toHaveText('207,90 €');
  expect((await backend.admin.call('getBooking', { id })).paymentIds).toHaveLength(1);

  await button(page, 'Annullieren').click();
  await submit(dialog(page, 'Zahlung annullieren?'));
  await expect(fact(page, 'Noch offen')).toHaveText('693,00 €');
  await expect(page.getByRole('table', { name: 'Zahlungen' })).toContainText('Annulliert');
});

test('on a phone, cancelling shows the fee, lets the host lower it, and frees the nights', async ({
  page,
  backend,
  signIn,
}) => {
  const stay = { checkInDate: '2031-06-14', checkOutDate: '2031-06-21' };
  const { id } = await createBooking(backend, 'Absage', { ...stay, specialRequests: 'Reisebett' });
  await backend.admin.call('recordPayment', {
    input: { bookingId: id, kind: 'DEPOSIT', amount: 228.9, paidOn: '2031-05-11', method: 'CASH' },
  });
  await page.setViewportSize(PHONE);
  await signIn();
  await page.goto(`/admin/bookings/${id}`);
  await expect(fact(page, 'Noch offen')).toHaveText('534,10 €');
  await expect(page.getByRole('list', { name: 'Verlauf' })).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await screenshots(page, 'booking');

  await button(page, 'Stornieren').click();
  const form = dialog(page, 'Buchung stornieren');
  await expect(field(form, 'fee')).toHaveValue('381,50');
  await expect(fact(form, 'Noch offen')).toHaveText('152,60 €');
  await fill(form, { fee: '400' });
  await expectRefused(form, { fee: 'höchstens 381,50' });
  await fill(form, { fee: '100' });
  await expect(fact(form, 'Zu erstatten')).toHaveText('128,90 €');
  await screenshots(page, 'cancel');
  await submit(form);

  await button(page, 'Erstattung erfassen').click();
  await expect(field(page, 'amount')).toHaveValue('128,90');
  await submit(dialog(page, 'Erstattung erfassen'));
  await expect(fact(page, 'Noch offen')).toHaveText('0,00 €');
  await screenshots(page, 'cancelled');
  const { taken } = await backend.visitor.call('getAvailability', {
    from: stay.checkInDate,
    to: stay.checkOutDate,
  });
  expect(taken).toEqual([]);
});
