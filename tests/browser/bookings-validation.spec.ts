import { expect, test } from '../support/browser';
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

test.use({ backendOptions: { now: NOW }, timezoneId: 'America/Los_Angeles' });

// Both zones share one backend, so each books in a year of its own.
for (const [timezoneId, year] of [
  ['Europe/Berlin', 2032],
  ['America/Los_Angeles', 2033],
] as const) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test('the booking form refuses what is missing or impossible, and stores the days as typed', async ({
      page,
      backend,
      signIn,
    }) => {
      await createBooking(backend, `Vorher${year}`, {
        checkInDate: `${year}-07-01`,
        checkOutDate: `${year}-07-05`,
      });
      await signIn();
      await page.goto('/admin/bookings');
      await button(page, 'Neue Buchung').click();
      const form = dialog(page, 'Neue Buchung');
      const day = (date: string) => form.locator(`[data-day="${date}"] button`);

      await expect(day('2031-05-10')).toBeDisabled();
      await expect(day('2031-05-11')).toBeEnabled();
      await expect(field(form, 'numberOfGuests').locator('option')).toHaveText([
        /^1/,
        /^2/,
        /^3/,
        /^4/,
      ]);
      await expect(field(form, 'status').locator('option')).toHaveCount(4);
      await form.getByLabel('Bestehender Kontakt').check();
      await expectRefused(form, {
        contactId: 'Bitte wählen Sie einen Kontakt',
        checkInDate: 'Check-in',
        checkOutDate: 'Check-out',
      });

      await form.getByLabel('Neuer Kontakt').check();
      await fill(form, {
        email: 'kein-at',
        discount: '-5',
        basePrice: '12,345',
        checkInDate: '31.2.32',
      });
      await button(form, 'Kind angeben').click();
      await button(form, 'Service hinzufügen').click();
      await fill(form, { 'services.0.quantity': '0' });
      await expectRefused(form, {
        lastName: 'Nachname',
        email: 'gültige E-Mail-Adresse',
        discount: 'nicht negativ',
        basePrice: 'nicht eindeutig',
        checkInDate: 'gibt es nicht',
        'childAges.0': 'Alter',
        'services.0.serviceItemId': 'Service',
        'services.0.quantity': 'von 1',
      });

      await button(form, 'Kind 1 entfernen').click();
      await button(form, 'Service 1 entfernen').click();
      await fill(form, { firstName: 'Max', lastName: `Zone${year}`, email: '', basePrice: '' });
      await field(form, 'discountType').selectOption('PERCENTAGE');
      await fill(form, {
        discount: '101',
        checkInDate: `9.7.${year}`,
        checkOutDate: `9.7.${year}`,
      });
      await expectRefused(form, { checkOutDate: 'nach der Anreise', discount: 'höchstens 100 %' });

      await expect(form.getByRole('grid')).toHaveCount(3);
      await expect(form.getByRole('grid').first()).toHaveAccessibleName(`Juni ${year}`);
      await expect(form.getByRole('grid').first().locator('th').first()).toHaveText('Mo');
      await expect(day(`${year}-07-03`)).toBeDisabled();
      for (const date of ['07-20', '07-05', '07-12']) await day(`${year}-${date}`).click();
      await expect(field(form, 'checkInDate')).toHaveValue(`05.07.${year}`);
      await expect(form).toContainText('Der Zeitraum ist frei');
      await expect(form).toContainText(`Am 05.07.${year} reisen Gäste ab und an`);
      await fill(form, { discount: '12,5' });
      await submit(form);

      await expect(fact(page, 'Check-in')).toContainText(`5. Juli ${year}`);
      await expect(fact(page, 'Check-out')).toContainText(`12. Juli ${year}`);
      await expect(fact(page, 'Nächte')).toHaveText('7');
      await expect(fact(page, 'Bestätigt am')).toHaveText('11.05.2031');
      await expect(fact(page, 'Gesamtpreis')).toHaveText('728,87 €');
    });

    test('a blackout needs its days in order, and is laid over guests only after a warning', async ({
      page,
      backend,
      signIn,
    }) => {
      await createBooking(backend, `Herbst${year}`, {
        checkInDate: `${year}-10-01`,
        checkOutDate: `${year}-10-05`,
      });
      await signIn();
      await page.goto('/admin/settings?tab=blackouts');
      await button(page, 'Neue Sperrtage').click();
      const form = dialog(page, 'Neue Sperrtage');
      await expect(field(form, 'reason')).toHaveValue('MAINTENANCE');
      await expect(field(form, 'reason').locator('option[value=""]')).toHaveCount(0);
      await expectRefused(form, { startDate: 'Startdatum', endDate: 'Enddatum' });
      await fill(form, { startDate: `5.10.${year}`, endDate: `4.10.${year}` });
      await expectRefused(form, { endDate: 'Enddatum darf nicht vor Startdatum liegen!' });

      await fill(form, { endDate: `9.10.${year}` });
      await button(form, 'Speichern').click();
      const warning = dialog(page, 'In dieser Zeit haben Sie Gäste');
      await expect(warning).toContainText(`Erika Herbst${year}`);
      await button(warning, 'Abbrechen').click();
      await field(form, 'allowDepartureOnStart').check();
      await submit(form);

      const period = `05.10.${year} – 09.10.${year}`;
      await button(page, `${period} löschen`).click();
      await button(dialog(page, 'Sperrtage wirklich löschen?'), 'Löschen').click();
      await expect(page.getByRole('row', { name: period })).toBeHidden();
    });
  });
}

test('edits, extras and payments are checked, and "today" is the day in Berlin', async ({
  page,
  backend,
  signIn,
}) => {
  const { id } = await createBooking(backend, 'Zahler2033', {
    checkInDate: '2033-08-01',
    checkOutDate: '2033-08-08',
  });
  await signIn();
  await page.goto(`/admin/bookings/${id}`);

  await button(page, 'Bearbeiten').click();
  const edit = dialog(page, 'Buchung bearbeiten');
  await expect(field(edit, 'checkInDate')).toHaveValue('01.08.2033');
  await expect(field(edit, 'numberOfGuests').locator('option')).toHaveCount(4);
  await fill(edit, { checkInDate: '', checkOutDate: '', discount: '0,001' });
  await expectRefused(edit, {
    checkInDate: 'Check-in',
    checkOutDate: 'Check-out',
    discount: 'mit Cent',
  });
  await button(edit, 'Abbrechen').click();

  await expect(page.getByRole('region', { name: /^Anzahlung/ })).toContainText(
    'Fällig am 18.05.2031',
  );
  await button(page, 'Anzahlung bestätigen').click();
  const deposit = dialog(page, 'Anzahlung bestätigen');
  await expect(field(deposit, 'depositPaidDate')).toHaveValue('11.05.2031');
  await fill(deposit, { depositPaidAmount: '', depositPaidDate: '' });
  await field(deposit, 'depositPaymentMethod').selectOption('');
  await expectRefused(deposit, {
    depositPaidAmount: 'Betrag',
    depositPaidDate: 'Zahlungsdatum',
    depositPaymentMethod: 'Zahlungsart',
  });
  await fill(deposit, { depositPaidAmount: '0', depositPaidDate: '12.5.31' });
  await expectRefused(deposit, {
    depositPaidAmount: 'größer als 0',
    depositPaidDate: 'Zukunft',
  });
  await fill(deposit, { depositPaidAmount: '250', depositPaidDate: '11.5.31' });
  await expect(deposit).toContainText('Überzahlung: +0,10 €');
  await fill(deposit, { depositPaidAmount: '200,5' });
  await expect(deposit).toContainText('Unterzahlung: -49,40 €');
  await field(deposit, 'depositPaymentMethod').selectOption('CASH');
  await submit(deposit);
  await expect(page.getByText('Anzahlung erfolgreich bestätigt!')).toBeVisible();
  await expect(button(page, 'Anzahlung bestätigen')).toBeHidden();

  await button(page, 'Restzahlung bestätigen').click();
  const final = dialog(page, 'Restzahlung bestätigen');
  await expect(field(final, 'finalPaidAmount')).toHaveValue('632,50');
  await fill(final, { finalPaidDate: '12.05.2031' });
  await field(final, 'finalPaymentMethod').selectOption('');
  await expectRefused(final, { finalPaidDate: 'Zukunft', finalPaymentMethod: 'Zahlungsart' });
  await fill(final, { finalPaidDate: '11.05.2031' });
  await field(final, 'finalPaymentMethod').selectOption('PAYPAL');
  await submit(final);
  await expect(page.getByRole('region', { name: 'Restzahlung' })).toContainText(
    'Eingegangen am 11.05.2031',
  );
  await expect(button(page, 'Restzahlung bestätigen')).toBeHidden();

  await page.getByRole('tab', { name: 'Extras' }).click();
  await button(page, 'Service hinzufügen').click();
  const extra = dialog(page, 'Service hinzufügen');
  await expect(field(extra, 'serviceItemId')).toBeDisabled();
  const items = await backend.admin.list('listServiceItems');
  const bike = items.find(({ code }) => code === 'BIKE');
  const other = items.find(
    ({ categoryId, id }) => categoryId === bike.categoryId && id !== bike.id,
  );
  await backend.table('ServiceItem').put([{ ...other, isActive: false }]);
  await page.reload();
  await button(page, 'Service hinzufügen').click();
  await field(extra, 'categoryId').selectOption(bike.categoryId);
  await expect(field(extra, 'serviceItemId').locator('option')).toHaveText([
    'Bitte wählen',
    new RegExp(bike.name),
  ]);
  await fill(extra, { quantity: '0' });
  await expectRefused(extra, { serviceItemId: 'Service', quantity: 'von 1' });
  await field(extra, 'serviceItemId').selectOption(bike.id);
  await fill(extra, { quantity: '3', serviceDate: '2.8.2033' });
  await submit(extra);
  const row = page.getByRole('row', { name: bike.name });
  await expect(row).toContainText('02.08.2033');
  await expect(row).toContainText('15,00 €');
  await button(row, `${bike.name} entfernen`).click();
  await button(dialog(page, /wirklich entfernen/), 'Entfernen').click();
  await expect(row).toBeHidden();

  await button(page, 'Löschen').click();
  await button(dialog(page, 'Buchung von Erika Zahler2033 wirklich löschen?'), 'Löschen').click();
  await expect(page.getByText('Buchung erfolgreich gelöscht')).toBeVisible();
  await expect(page).toHaveURL('/admin/bookings');
  await expect(page.getByRole('searchbox')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Zahler2033' })).toBeHidden();
});
