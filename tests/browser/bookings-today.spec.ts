import { expect, screenshots, test } from '../support/browser';
import { button, createBooking, dialog, fact, field, NOW, submit } from './booking-screens';

test.use({ backendOptions: { now: NOW } });

test('"Heute" names what is due, what expires and the resort tax, until it is dealt with', async ({
  page,
  backend,
  signIn,
}) => {
  await createBooking(backend, 'Säumig', {
    checkInDate: '2031-12-06',
    checkOutDate: '2031-12-13',
    confirmedOn: '2031-05-01',
  });
  await createBooking(backend, 'Zögernd', {
    checkInDate: '2032-01-03',
    checkOutDate: '2032-01-10',
    status: 'PENDING',
    holdUntil: '2031-05-11T16:00:00Z',
  });
  const arrived = await createBooking(backend, 'Angereist', {
    checkInDate: '2031-05-11',
    checkOutDate: '2031-05-15',
  });
  await createBooking(backend, 'Portalgast', {
    checkInDate: '2031-06-02',
    checkOutDate: '2031-06-06',
    source: 'AIRBNB',
  });
  await createBooking(backend, 'Abgereist', {
    checkInDate: '2031-04-02',
    checkOutDate: '2031-04-06',
    source: 'AIRBNB',
  });
  await signIn('editor');
  await page.goto('/admin');
  const row = (text: RegExp) => page.getByRole('listitem').filter({ hasText: text });
  await expect(row(/Anzahlung von Erika Säumig: 207,90/)).toContainText('Fällig seit 08.05.2031');
  await expect(row(/Reservierung für Erika Zögernd läuft ab/)).toContainText('11.05.2031, 18:00');
  await expect(row(/Auszahlung des Portals für Erika Abgereist erfassen: 368,42/)).toBeVisible();
  await expect(row(/zahlung.*Portalgast/)).toHaveCount(0);
  await screenshots(page, 'today');

  const resortTax = page.getByRole('link', {
    name: /Gästebeitrag von Erika Angereist kassieren: 28,00/,
  });
  await resortTax.click();
  await button(page, 'Gästebeitrag erfassen').click();
  await submit(dialog(page, 'Gästebeitrag erfassen'));
  await expect(fact(page, 'Noch offen')).toHaveText('436,00 €');
  await page.goBack();
  await expect(row(/Rechnungsbetrag von Erika Angereist: 436,00/)).toBeVisible();
  await expect(resortTax).toBeHidden();

  await test.step('leaving a night early gets that night’s resort tax back', async () => {
    const input = { id: arrived.id, checkOutDate: '2031-05-14', price: 'KEEP' };
    await backend.admin.call('updateBooking', { input });
    await page.goto(`/admin/bookings/${arrived.id}`);
    await button(page, 'Gästebeitrag erstatten').click();
    await expect(field(page, 'amount')).toHaveValue('7,00');
    await submit(dialog(page, 'Gästebeitrag erstatten'));
    await expect(page.getByText('21,00 € von 21,00 € bezahlt')).toBeVisible();
    await expect(fact(page, 'Noch offen')).toHaveText('436,00 €');
    await screenshots(page, 'resort-tax-refund');
  });
});

test('a guest who did not come owes the fee, and neither a remainder nor resort tax', async ({
  page,
  backend,
  signIn,
}) => {
  const { id } = await createBooking(backend, 'Ferngeblieben', {
    checkInDate: '2031-05-03',
    checkOutDate: '2031-05-07',
    confirmedOn: '2031-01-15',
  });
  await backend.admin.call('updateBooking', { input: { id, status: 'NO_SHOW' } });
  await signIn();
  await page.goto('/admin');
  await page.getByRole('link', { name: /Stornogebühr von Erika Ferngeblieben: 436,00/ }).click();
  await expect(fact(page, 'Stornogebühr (nicht erschienen)')).toHaveText('436,00 €');
  await expect(page.getByRole('region', { name: 'Restzahlung' })).toBeHidden();
  await expect(button(page, 'Gästebeitrag erfassen')).toBeHidden();
});
