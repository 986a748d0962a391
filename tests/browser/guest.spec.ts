import { readFile } from 'node:fs/promises';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { expect, PHONE, screenshots, test } from '../support/browser';
import { ADDRESS, IBAN, offerDesk } from '../support/offers';
import { checkScreen } from '../support/screen-checks';

test.use({ backendOptions: { now: '2031-03-03T09:00:00Z' }, viewport: PHONE });

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
const heading = (page) => page.getByRole('heading', { level: 1 });

async function fill(page, values) {
  for (const [name, value] of Object.entries(values))
    await page.locator(`[name="${name}"]`).fill(value);
}

/** Reads the code from the screen's pixels, with another library than the one that drew it. */
async function scanGirocode(page) {
  const shot = await page.getByRole('img', { name: 'GiroCode' }).screenshot();
  const { data, info } = await sharp(shot)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const [, , , , , holder, iban, amount, , , reference] = jsQR(
    new Uint8ClampedArray(data),
    info.width,
    info.height,
  ).data.split('\n');
  return { holder, iban, amount, reference };
}

async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name }).click(),
  ]);
  return readFile(await download.path(), 'utf8');
}

test('an enquiry becomes a paid booking with breakfast, and the host types nothing', async ({
  page: host,
  context,
  backend,
  signIn,
}) => {
  const desk = offerDesk(backend);
  await desk.openBankAccount();
  await desk.saveSetting('guestMails', { arrivalInformation: 'Parken Sie direkt am Haus.' });
  const email = 'erika@example.org';
  const guest = await context.newPage();

  await guest.goto('/contact');
  await guest.locator('[name=subject]').selectOption('booking');
  await fill(guest, {
    firstName: 'Erika',
    lastName: 'Mustermann',
    email,
    checkInDate: '05.07.2031',
    checkOutDate: '12.07.2031',
    message: 'Ist die Woche noch frei?',
  });
  await guest.locator('[name=guestCount]').selectOption('3');
  await press(guest, 'Nachricht senden');
  await expect.poll(() => desk.mailsTo({ email })).toHaveLength(1);

  await signIn('admin');
  await host.goto('/admin');
  await host.getByRole('link', { name: 'Anfrage von Erika Mustermann' }).click();
  await host.getByRole('button', { name: 'Angebot machen' }).first().click();
  await expect(host.getByRole('dialog')).toContainText('1.046,50');
  await checkScreen(host, 'offer-dialog');
  await press(host, 'Angebot senden');
  await expect(host.getByText('Angebot gesendet')).toBeVisible();

  const [, offerMail] = await desk.mailsTo({ email });
  await guest.goto(/http\S+\/gast\/\S+/.exec(offerMail.text)[0]);
  await expect(heading(guest)).toHaveText('Ihr Angebot');
  await expect(guest.locator('meta[name=robots]').last()).toHaveAttribute('content', /noindex/);
  await press(guest, 'Zahlungspflichtig buchen');
  await expect(guest.getByLabel('Straße und Hausnummer')).toBeFocused();
  await fill(guest, ADDRESS);
  await guest.getByLabel('Alter von Gast 3').selectOption('8');
  await expect(guest.getByText('952,00')).toBeVisible();
  await checkScreen(guest, 'guest-offer');
  await press(guest, 'Zahlungspflichtig buchen');
  await expect(heading(guest)).toHaveText('Ihre Buchung ist bestätigt');

  const [{ id }] = await backend.admin.list('listBookings');
  const reference = `Buchung ${id.slice(0, 6).toUpperCase()} Anreise 05.07.2031`;
  await expect(guest.getByText(reference)).toBeVisible();
  expect(await scanGirocode(guest)).toEqual({
    holder: 'Jörg Müstermann',
    iban: IBAN,
    amount: 'EUR270.90',
    reference,
  });
  expect(await downloaded(guest, 'In den Kalender eintragen')).toContain(
    'DTSTART:20310705T130000Z',
  );

  await host.goto(`/admin/bookings/${id}`);
  await expect(host.getByText('Vom Gast angenommen am')).toBeVisible();
  await checkScreen(host, 'booking-with-offer');
  await press(host, 'Anzahlung bestätigen');
  await press(host.getByRole('dialog'), 'Anzahlung bestätigen');
  await expect(host.getByText('Anzahlung erfolgreich bestätigt!')).toBeVisible();

  await guest.reload();
  const basket = guest.locator('details', { hasText: 'Frühstückskorb' });
  await basket.locator('summary').click();
  await basket.getByLabel('Jeden Morgen').check();
  await expect(basket).toContainText('21 × Frühstückskorb');
  await basket.getByLabel('Jeden Morgen').uncheck();
  await basket.getByLabel('Uhrzeit').selectOption('08:30');
  await basket.getByLabel('Allergien und Wünsche').fill('Keine Nüsse');
  await basket.getByLabel('So 06.07.').check();
  await basket.getByLabel('Mo 07.07.').check();
  await expect(basket).toContainText('75,00');
  await screenshots(guest, 'guest-ordering');
  await press(basket, 'Zahlungspflichtig bestellen');
  const change = guest.locator('details', { hasText: 'Uhrzeit oder Hinweis ändern' });
  await change.locator('summary').click();
  await change.getByLabel('Uhrzeit').selectOption('09:00');
  await press(change, 'Änderung speichern');
  await expect(guest.getByText(/9:00\sUhr · Keine Nüsse/)).toHaveCount(2);
  await press(guest, 'Frühstückskorb für Mo 07.07. abbestellen');
  await expect(guest.getByRole('region', { name: 'Ihre Zahlungen' })).toContainText(
    /Noch offen.*669,60/,
  );
  await checkScreen(guest, 'guest-booked');

  await desk.saveSetting('hosts', {
    names: 'Jörg Müstermann',
    street: 'Am Beispieldeich 2',
    postalCode: '54321',
    city: 'Beispielsiel',
  });
  await desk.saveSetting('invoicing', { taxMode: 'SMALL_BUSINESS', taxNumber: '11/111/11111' });
  await backend.admin.call('issueInvoice', { input: { bookingId: id } });
  await guest.reload();
  expect(await scanGirocode(guest)).toMatchObject({ amount: 'EUR669.60', reference });
  expect(await downloaded(guest, /als PDF herunterladen/)).toMatch(/^%PDF/);

  await backend.setClock('2031-07-05T16:30:00Z');
  await context.clock.setSystemTime(backend.now());
  await host.goto('/admin');
  await expect(
    host.getByRole('link', { name: 'Küchenliste für morgen: 3 × Frühstückskorb' }),
  ).toBeVisible();
});

test('a late, a second or a failed acceptance and a wrong link each get a clear message', async ({
  page,
  backend,
}) => {
  const desk = offerDesk(backend);
  const open = async (offer) => {
    await page.goto(`/gast/${offer.token}`);
    await fill(page, ADDRESS);
  };

  const twice = await desk.offer('2031-08-02', '2031-08-09');
  await open(twice);
  await page.route('**/graphql', (route) => route.abort());
  await press(page, 'Zahlungspflichtig buchen');
  await expect(page.getByRole('alert').last()).toContainText('nicht erreichbar');
  await expect(page.getByLabel('PLZ')).toHaveValue(ADDRESS.postalCode);
  await page.unrouteAll();
  await desk.accept(twice);
  await press(page, 'Zahlungspflichtig buchen');
  await expect(page.getByText('bereits angenommen')).toBeVisible();
  await expect(heading(page)).toHaveText('Ihre Buchung ist bestätigt');

  await open(await desk.offer('2031-08-16', '2031-08-23'));
  await press(page, 'Angebot ablehnen');
  await press(page, 'Ablehnen und die Nächte freigeben');
  await expect(heading(page)).toHaveText('Sie haben das Angebot abgelehnt');

  await open(await desk.offer('2031-08-16', '2031-08-23'));
  await backend.advanceClock({ days: 4 });
  await press(page, 'Zahlungspflichtig buchen');
  await expect(heading(page)).toHaveText('Das Angebot ist abgelaufen');
  await expect(page.getByText('keine Buchung zustande gekommen')).toBeVisible();
  await screenshots(page, 'guest-expired');

  await page.goto(`/gast/${twice.token.slice(0, -1)}`);
  await expect(heading(page)).toHaveText('Dieser Link ist nicht mehr gültig');
  expect(
    await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie]),
  ).toEqual([0, 0, '']);
});

test('the host offers freed nights with one click, records the yes and switches a mail on', async ({
  page,
  backend,
  signIn,
}) => {
  const desk = offerDesk(backend);
  const stay = { checkInDate: '2031-09-06', checkOutDate: '2031-09-13' };
  const blocking = await desk.book(stay.checkInDate, stay.checkOutDate);
  const waiting = await desk.addContact({
    firstName: 'Walter',
    status: 'WARTELISTE',
    guestCount: 2,
    ...stay,
  });
  const row = page.getByRole('listitem').filter({ hasText: 'Wunschtermin von Walter' });
  await signIn('admin');
  await page.goto('/admin');
  await expect(page.getByRole('heading', { name: 'Heute' })).toBeVisible();
  await expect(page.locator('[data-loading]')).toHaveCount(0);
  await expect(row).toHaveCount(0);

  await backend.admin.call('cancelBooking', { input: { id: blocking.id } });
  await page.reload();
  await expect(row).toContainText('763,00');
  await screenshots(page, 'waiting-list');
  await press(row, 'Angebot senden');
  await expect(row).toHaveCount(0);
  expect(await desk.mailsTo(waiting)).toHaveLength(1);

  const { bookingIds } = await backend.admin.call('getContact', { id: waiting.id });
  await page.goto(`/admin/bookings/${bookingIds[0]}`);
  await expect(page.getByText(/^Offen bis/)).toBeVisible();
  await screenshots(page, 'booking-open-offer');
  await press(page, 'Zusage eintragen');
  await press(page.getByRole('dialog'), 'Buchung bestätigen');
  await expect(page.getByText('Zusage von Ihnen eingetragen am')).toBeVisible();
  await press(page, 'Link sperren');
  await press(page.getByRole('dialog'), 'Sperren');
  await expect(page.getByRole('button', { name: 'Link erstellen' })).toBeVisible();

  await page.goto('/admin/settings?tab=guest-mails');
  await press(page, 'Dank nach der Abreise');
  const dialog = page.getByRole('dialog');
  await dialog.getByText('Automatisch senden').click();
  await fill(page, { 'thanks.subject': 'Danke, {{vorname}}' });
  await expect(dialog.getByRole('region', { name: 'Vorschau' })).toContainText('Danke, Erika');
  await checkScreen(page, 'timed-mail-dialog');
  await press(dialog, 'Speichern');
  await expect(page.getByText('Eingeschaltet')).toBeVisible();
  await screenshots(page, 'guest-mails-tab');

  await backend.setClock('2031-09-14T09:00:00Z');
  await backend.runSchedule('offers');
  expect((await desk.mailsTo(waiting)).at(-1).subject).toBe('Danke, Walter');
});
