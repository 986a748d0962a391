import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { checkArchive } from '../../scripts/backup/restore';
import { bookingDesk } from '../support/bookings';
import { expect, PHONE, test } from '../support/browser';
import { halvesOf, phonePhoto } from '../support/photos';
import { checkScreen } from '../support/screen-checks';

test.use({ backendOptions: { now: '2031-12-10T08:00:00Z' }, viewport: PHONE });

async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name }).click(),
  ]);
  return { filename: download.suggestedFilename(), file: await download.path() };
}

test("a host photographs a receipt, corrects the expense and reads the year's result", async ({
  page,
  backend,
  signIn,
}) => {
  const { book, pay } = bookingDesk(backend);
  const portal = await book('2031-07-01', '2031-07-08', {
    source: 'BOOKING_COM',
    agreedPrice: 1000,
  });
  await pay(portal, 'PAYOUT', 850, { paidOn: '2031-07-15' });
  await book('2031-08-01', '2031-08-04', { agreedPrice: 0 });
  await book('2031-12-28', '2032-01-03');
  await signIn('admin');
  await page.goto('/admin/reports?tab=expenses');
  const dialog = page.getByRole('dialog');
  const choose = (name, buffer) =>
    dialog.locator('[name=receipt]').setInputFiles({ name, buffer, mimeType: '' });

  await page.getByRole('button', { name: 'Neue Ausgabe' }).click();
  await choose('Liste.docx', Buffer.from('PK'));
  await expect(dialog).toContainText('Als Beleg eignet sich ein Foto oder eine PDF-Datei.');
  await choose('IMG_1.jpg', await phonePhoto());
  await dialog.locator('[name=description]').fill('Maler');
  await dialog.locator('[name=paidOn]').fill('3.7.30');
  await dialog.locator('[name=amount]').fill('1.190');
  await dialog.locator('[name=category]').selectOption('Erhaltungsaufwand');
  await dialog.getByRole('button', { name: '19 % herausrechnen' }).click();
  await expect(dialog.locator('[name=vatAmount]')).toHaveValue('190,00');
  await expect(dialog).toContainText('IMG_1.jpg');
  await checkScreen(page, 'expense-dialog');
  await dialog.getByRole('button', { name: 'Speichern' }).click();
  await expect(page.getByRole('heading', { name: 'Ausgaben 2030' })).toBeVisible();

  await page.getByRole('button', { name: 'Maler bearbeiten' }).click();
  await dialog.locator('[name=paidOn]').fill('3.7.31');
  await dialog.locator('[name=sharePercent]').fill('50');
  await dialog.getByRole('button', { name: 'Speichern' }).click();
  await expect(page.getByRole('heading', { name: 'Ausgaben 2031' })).toBeVisible();
  await expect(page.getByRole('table')).toContainText(/595,00\s€50 % von 1\.190,00/);
  await checkScreen(page, 'expenses');

  const receipt = await downloaded(page, 'Beleg zu Maler herunterladen');
  const photo = await readFile(receipt.file);
  expect(receipt.filename).toMatch(/^2031-07-03_Maler_\w{8}\.jpg$/);
  expect(await sharp(photo).metadata()).toMatchObject({ format: 'jpeg', width: 2000 });
  expect(await halvesOf(photo)).toEqual({ top: 'blue', bottom: 'red' });

  await page.getByRole('tab', { name: 'Ergebnis' }).click();
  const result = page.getByRole('tabpanel');
  await expect(result).toContainText(
    /Einnahmen1\.000,00.*Ausgaben745,00.*Erhaltungsaufwand595,00.*Provisionen der Portale150,00.*Überschuss255,00/,
  );
  await expect(result).toContainText(
    /Vermietet7\sTage.*Selbst genutzt3\sTage.*Leerstand333\sTage.*vergangen22\sTageSchon gebucht4/,
  );
  await checkScreen(page, 'year-result');

  await page.getByRole('tab', { name: 'Ausgaben' }).click();
  await page.getByRole('button', { name: 'Maler löschen' }).click();
  await dialog.getByRole('button', { name: /Löschen|Bestätigen|Ja/ }).click();
  await expect(result).toContainText('noch keine Ausgaben');
});

test('"Heute" reminds an admin of the yearly backup, until they have downloaded one', async ({
  page,
  backend,
  signIn,
}) => {
  const { id } = await bookingDesk(backend).addContact();
  const contacts = backend.table('Contact');
  await contacts.put({ ...(await contacts.get({ id })), createdAt: '2020-01-01T08:00:00.000Z' });
  await signIn('admin');
  await page.goto('/admin');
  const reminder = page.getByRole('link', { name: 'Zeit für die jährliche Sicherung' });
  await reminder.click();

  await backend.fail({
    service: 's3',
    caller: 'backup',
    operation: 'PutObject',
    status: 400,
    times: 1,
  });
  await page.getByRole('button', { name: 'Alles herunterladen' }).click();
  await expect(page.getByRole('alert')).toContainText('Bitte versuchen Sie es noch einmal');

  const { filename, file } = await downloaded(page, 'Alles herunterladen');
  expect(filename).toBe('luettje-koje-2031-12-10.backup.gz');
  expect((await checkArchive(file)).records.map(({ item }) => item.id.S)).toContain(id);
  await checkScreen(page, 'backup');
  await page.getByRole('button', { name: 'Vom Server löschen' }).click();
  await expect(page.getByRole('button', { name: 'Alles herunterladen' })).toBeVisible();

  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Heute' })).toBeVisible();
  await expect(page.locator('[data-loading]')).toHaveCount(0);
  await expect(reminder).toBeHidden();
});
