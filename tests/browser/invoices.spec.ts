import { readFile } from 'node:fs/promises';
import { bookingDesk } from '../support/bookings';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  screenshots,
  test,
} from '../support/browser';
import { ADDRESS, pdfPages, setUpInvoicing } from '../support/invoices';

test.use({ backendOptions: { now: '2031-12-10T08:00:00Z' }, viewport: PHONE });

async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name }).click(),
  ]);
  return { filename: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

test('a host previews, issues, mails and reverses an invoice', async ({
  page,
  backend,
  signIn,
}) => {
  const { addContact, book, pay, update } = bookingDesk(backend);
  const contact = await addContact({ ...ADDRESS, city: null });
  const booking = await book('2032-05-01', '2032-05-08', { contactId: contact.id });
  await pay(booking, 'DEPOSIT', 228.9);
  await signIn('admin');
  await page.goto(`/admin/bookings/${booking.id}?tab=invoice`);
  const dialog = page.getByRole('dialog');

  await page.getByRole('button', { name: 'Rechnung erstellen' }).click();
  await expect(dialog).toContainText('Ihre Steuernummer oder USt-IdNr.');
  await expect(dialog.getByRole('button', { name: 'Ausstellen' })).toBeDisabled();

  await setUpInvoicing(backend, 'SMALL_BUSINESS');
  await backend.clearMailbox();
  await dialog.getByRole('link', { name: 'Einstellungen' }).click();
  // Chosen before the other change has arrived, the two would rightly count as a conflict.
  await expect(page.getByLabel('Kleinunternehmer')).toBeChecked();
  await page.getByLabel('Regelbesteuerung').check();
  await page.getByRole('button', { name: 'Speichern' }).click();
  await expect(page.getByText('Umsatzsteuer: gespeichert')).toBeVisible();
  await expectAccessible(page);
  await screenshots(page, 'invoicing-settings');

  await page.goBack();
  await page.getByRole('button', { name: 'Rechnung erstellen' }).click();
  await expect(dialog).toContainText(/Offener Betrag\s*583,10/);
  await dialog.getByRole('button', { name: 'Ausstellen' }).click();
  await expect(dialog).toContainText('Bitte füllen Sie das Feld „Ort“ aus.');
  await dialog.locator('[name=city]').fill('Musterstadt');
  await expectAccessible(page);
  await screenshots(page, 'invoice-dialog');
  expect((await pdfPages((await downloaded(page, 'Entwurf als PDF')).bytes))[0]).toContain(
    'Steuersatz 7 %',
  );

  await dialog.locator('[name=sendsMail]').uncheck();
  await dialog.getByRole('button', { name: 'Ausstellen' }).click();
  await expect(dialog).toBeHidden();
  expect((await downloaded(page, /^PDF$/)).filename).toBe('Rechnung_2031-0001.pdf');
  await page
    .getByRole('table', { name: 'Rechnungen' })
    .getByRole('button', { name: 'Senden' })
    .click();
  await dialog.getByRole('button', { name: 'Senden' }).click();
  await expect.poll(() => backend.mails()).toMatchObject([{ recipients: [contact.email] }]);

  await update(booking, { numberOfGuests: 3 });
  await page.reload();
  await expect(page.getByText('Die Buchung hat sich geändert')).toBeVisible();
  await page.getByRole('button', { name: 'Rechnung stornieren' }).click();
  await page.getByRole('button', { name: 'Stornorechnung ausstellen' }).click();
  await expect(page.getByRole('row', { name: /Stornorechnung 2031-0002/ })).toContainText(
    '-812,00',
  );
  await expectNoSidewaysScroll(page);
  await screenshots(page, 'invoice-tab');
});

test("the year's figures split a stay over New Year and warn of the limit", async ({
  page,
  backend,
  signIn,
}) => {
  const { book, pay } = bookingDesk(backend);
  await setUpInvoicing(backend, 'SMALL_BUSINESS');
  await book('2030-07-01', '2030-07-15', {
    agreedPrice: 1400,
    status: 'COMPLETED',
    source: 'PHONE',
  });
  await book('2031-12-28', '2032-01-03', { source: 'AIRBNB' });
  await pay(await book('2031-03-01', '2031-09-01', { agreedPrice: 21_000 }), 'FINAL', 21_000);
  const portalStay = {
    id: 'stay',
    listKey: 'ALL',
    feedId: 'feed',
    portalName: 'Airbnb',
    source: 'AIRBNB',
    uid: 'x',
    kind: 'RESERVATION',
  };
  await backend.table('ImportedStay').put([
    {
      ...portalStay,
      checkInDate: '2031-10-01',
      checkOutDate: '2031-10-05',
      summary: '',
      description: '',
      echoOf: [],
      conflictsWith: [],
    },
  ]);
  await signIn('admin');

  await page.goto('/admin');
  await page.getByRole('link', { name: 'Kleinunternehmergrenze' }).click();
  await expect(page.getByText(/Bis zur Kleinunternehmergrenze von 25.000,00/)).toBeVisible();
  expect((await downloaded(page, 'Unterlagen 2031 herunterladen')).filename).toBe(
    'Steuerunterlagen_2031.zip',
  );
  await expectAccessible(page);
  await screenshots(page, 'reports-taxes');

  await page.getByRole('tab', { name: 'Das Jahr' }).click();
  await expect(
    page.getByText('1 Aufenthalt aus einem Portal fehlt in diesen Zahlen'),
  ).toBeVisible();
  await page.getByText('Als Tabelle').first().click();
  const occupancy = page.getByRole('table', { name: 'Auslastung' });
  await expect(occupancy.getByRole('row', { name: /Dezember/ })).toHaveText(/13\s%0\s%/);
  await expect(occupancy.getByRole('row', { name: /Juli/ })).toHaveText(/100\s%45\s%/);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await screenshots(page, 'reports-year');

  await page.getByRole('tab', { name: 'Gästebeitrag' }).click();
  await page.locator('[name=from]').fill('1.1.32');
  await page.locator('[name=to]').fill('31.1.32');
  await page.getByRole('button', { name: 'Anzeigen' }).click();
  await expect(page.getByRole('row', { name: /Summe/ })).toContainText('7,20');
  expect(String((await downloaded(page, /Liste für die Stadt/)).bytes)).toContain(
    'Erika Mustermann;28.12.2031;03.01.2032;2;2;2;7,20',
  );
  await expectAccessible(page);
  await screenshots(page, 'reports-resort-tax');
});
