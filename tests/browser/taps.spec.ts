import { bookingDesk } from '../support/bookings';
import { expect, PHONE, screenshots, test } from '../support/browser';
import { button, field } from '../support/forms';
import { ADDRESS, pdfPages, setUpInvoicing } from '../support/invoices';
import { checkScreen } from '../support/screen-checks';

test.use({ backendOptions: { now: '2031-07-04T08:00:00Z' }, viewport: PHONE, hasTouch: true });

/** Counts in the page, so that no tap of a test goes uncounted. */
async function tapsFor(page, task) {
  await page.getByRole('link', { name: 'Dashboard' }).tap();
  await page.evaluate(() => {
    window.taps = 0;
    document.onpointerdown = () => window.taps++;
  });
  await page
    .getByRole('navigation', { name: 'Verwaltung' })
    .getByRole('link', { name: 'Buchungen' })
    .tap();
  await task();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  return page.evaluate(() => window.taps);
}

test('from the dashboard, a booking by phone takes 7 taps, a week of breakfasts 5 and an invoice 4', async ({
  page,
  backend,
  signIn,
}) => {
  const form = page.getByRole('dialog');
  async function type(name, text) {
    await field(form, name).tap();
    await page.keyboard.insertText(text);
  }
  async function lastLetter() {
    const mail = (await backend.mails()).findLast(({ recipients }) =>
      recipients.includes('janssen@example.org'),
    );
    return `${mail?.subject}\n${mail?.text}`;
  }
  async function onTheBooking(name) {
    await page.getByRole('main').getByRole('link', { name: 'Janssen' }).first().tap();
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    await button(page, name).tap();
  }
  await setUpInvoicing(backend, 'SMALL_BUSINESS');
  await bookingDesk(backend).addContact({ firstName: 'Okka', lastName: 'Janssen-Behrends' });
  await signIn();
  await page.goto('/admin');

  const toBook = await tapsFor(page, async () => {
    await button(page, 'Neue Buchung').first().tap();
    await expect(field(form, 'lastName')).toBeFocused();
    await page.keyboard.insertText('Janssen');
    await expect(form.getByRole('button', { name: /Okka Janssen-Behrends/ })).toBeVisible();
    await type('email', 'janssen@example.org');
    await type('phone', '030 23125 101');
    await type('checkInDate', '5.7.31');
    await type('checkOutDate', '12.7.31');
    await screenshots(page, 'taps-booking');
    await button(form, 'Speichern').tap();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^Janssen –/);
  });
  expect(toBook).toBeLessThanOrEqual(7);
  await expect.poll(lastLetter).toMatch(/^Ihre Buchungsbestätigung.*05\.07\.2031.*\nMoin,\n/);
  for (const name of ['Stornieren', 'Löschen'])
    await expect(button(page, name)).not.toBeInViewport();
  await screenshots(page, 'taps-booked');

  const forBreakfasts = await tapsFor(page, async () => {
    await onTheBooking('Frühstück');
    await expect(form.getByLabel('Jeden Morgen')).toBeChecked();
    await type('dietNote', 'Keine Nüsse');
    await checkScreen(page, 'taps-breakfast');
    await button(form, 'Eintragen').tap();
  });
  expect(forBreakfasts).toBeLessThanOrEqual(5);
  const [booking] = await backend.admin.list('listBookings');
  expect(booking.servicesTotal).toBe(7 * 2 * 12.5);

  await backend.admin.call('updateContact', { input: { id: booking.contactId, ...ADDRESS } });
  const toInvoice = await tapsFor(page, async () => {
    await onTheBooking('Rechnung erstellen');
    await expect(form).toContainText('Auf eine Rechnung gehört auch der Vorname.');
    await button(form, 'Ausstellen und senden').tap();
  });
  expect(toInvoice).toBeLessThanOrEqual(4);
  await expect.poll(lastLetter).toMatch(/2031-0001.*\nMoin,\n/);

  await button(page, 'Mehr').tap();
  await form.getByRole('link', { name: 'Küchenliste' }).tap();
  await expect(page.getByText('10 × Frühstückskorb')).toBeVisible();
  const folder = process.env.SCREENSHOTS;
  const sheets = await pdfPages(
    await page.pdf({ format: 'A4', path: folder && `${folder}/kitchen.pdf` }),
  );
  expect(sheets).toEqual([expect.stringMatching(/^Küchenliste.*So 06\.07\..*Keine Nüsse/)]);
  expect(sheets[0]).not.toMatch(/Drucken|Dashboard/);
  await button(page, 'Nächste Woche').tap();
  await expect(page.getByText('4 × Frühstückskorb')).toBeVisible();
});
