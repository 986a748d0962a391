import { expect, test } from '../support/browser';
import { checkScreen } from '../support/screen-checks';

test.use({ backendOptions: { now: '2027-05-10T09:00:00Z' } });

const LIST = `Belegung;;;
Name;From;To;Entrichtet
Müller, Jörg;01/02/2027;01/03/2027;1.250,00 €
Probe, Paula;01/02/2027;01/03/2027;700,00 €
Sample, Tom;bald;01/03/2027;100,00 €
Summe;;;2.050,00 €`;

test('a host corrects a column, answers a question, imports, resumes after a failure, and undoes it', async ({
  page,
  backend,
  signIn,
}) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const rows = page.getByRole('table', { name: 'Zeilen der Datei' }).locator('tbody tr');
  const choose = (name, buffer) =>
    page.locator('[name=file]').setInputFiles({ name, mimeType: 'text/csv', buffer });
  await signIn('admin');
  await page.goto('/admin/settings?tab=import');
  await choose('leer.csv', Buffer.from(';;\n'));
  await expect(page.getByRole('alert')).toContainText('Die Datei ist leer.');

  await choose('belegung.csv', Buffer.from(LIST));
  await expect(page.getByText('Was bedeutet „01/02/2027“?')).toBeVisible();
  await expect(rows).toHaveCount(0);
  await button('1. Februar 2027').click();
  await page.getByText('Spalten prüfen').click();
  await page.getByLabel('Bedeutung von „Entrichtet“').selectOption('Gesamtpreis');
  await expect(rows).toHaveText([
    /Tom Sample.*kein gültiges Datum/,
    /Paula Probe.*Nicht frei: Zeile 3/,
    /Jörg Müller.*1\.250,00.*bezahlt.*Neu/,
  ]);
  await checkScreen(page, 'moving-in-preview');

  await backend.fail({
    service: 'dynamodb',
    operation: 'TransactWriteItems',
    times: 1,
    code: 'InternalFailure',
    status: 400,
  });
  await button('1 Zeile importieren').click();
  await expect(page.getByRole('alert')).toContainText('unterbrochen');
  await button('1 Zeile importieren').click();
  await expect(rows.last()).toContainText('Schon da');
  expect(await backend.admin.list('listBookings')).toMatchObject([
    { checkOutDate: '2027-03-01', totalPrice: 1250, paymentStatus: 'PAID' },
  ]);
  await expect(button('Rückgängig')).toBeVisible();
  await checkScreen(page, 'moving-in-done');

  await button('Rückgängig').click();
  await button('Rückgängig machen').click();
  await expect(rows.last()).toContainText('Neu');
  expect(await backend.admin.list('listContacts')).toEqual([]);

  await page.locator('[name=file]').setInputFiles('tests/cases/bookings-import/booking-de.xls');
  await expect(page.getByLabel('Quelle, wo die Datei keine nennt')).toHaveValue('BOOKING_COM');
  await button('6 Zeilen importieren').click();
  await expect(page.getByRole('link', { name: 'Zu den Buchungen' })).toBeVisible();
  expect(await backend.mails()).toEqual([]);
});
