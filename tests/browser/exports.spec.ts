import { readFile } from 'node:fs/promises';
import { bookingDesk } from '../support/bookings';
import { expect, test } from '../support/browser';

test.use({ backendOptions: { now: '2031-05-10T08:00:00Z' } });

test('an admin downloads contacts and bookings as CSV, and an editor is not offered it', async ({
  page,
  backend,
  signIn,
}) => {
  const desk = bookingDesk(backend);
  const guest = await desk.addContact({
    firstName: '=1+1',
    lastName: 'Güneş',
    phone: '+49 171 1234567',
    postalCode: '01067',
  });
  await desk.pay(
    await desk.book('2031-07-03', '2031-07-10', { contactId: guest.id, agreedPrice: 1234.5 }),
    'DEPOSIT',
    300,
  );

  const button = page.getByRole('button', { name: 'CSV-Export' });
  async function exported(path) {
    await page.goto(path);
    const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
    const [headings, cells] = (await readFile(await download.path(), 'utf8'))
      .split('\r\n')
      .map((line) => line.split(';'));
    return {
      file: download.suggestedFilename(),
      ...Object.fromEntries(headings.map((heading, n) => [heading, cells[n]])),
    };
  }

  await signIn('admin');
  expect(await exported('/admin/contacts')).toMatchObject({
    file: 'Kontakte-2031-05-10.csv',
    '\uFEFFNachname': 'Güneş',
    Vorname: "'=1+1",
    Telefon: "'+49 171 1234567",
    PLZ: "'01067",
    Buchungen: '1',
  });
  expect(await exported('/admin/bookings')).toMatchObject({
    file: 'Buchungen-2031-05-10.csv',
    Anreise: '03.07.2031',
    Nächte: '7',
    Nachname: 'Güneş',
    Status: 'Bestätigt',
    'Gesamtpreis (€)': '1234,50',
    'Offen (€)': '934,50',
    'Gästebeitrag (€)': '49,00',
  });

  await signIn('editor');
  await page.goto('/admin/bookings');
  await expect(page.getByRole('table').getByText('Güneş')).toBeVisible();
  await expect(button).toHaveCount(0);
});
