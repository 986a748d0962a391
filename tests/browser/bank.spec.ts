import { expect, screenshots, test } from '../support/browser';
import { bookingDesk } from '../support/bookings';
import { checkScreen } from '../support/screen-checks';
import { button, createBooking, dialog, field, fill, NOW, submit } from './booking-screens';

test.use({ backendOptions: { now: NOW } });

const group = (page, title) =>
  page.locator('section', { has: page.getByRole('heading', { name: title }) });

const choose = (page, name, lines) =>
  field(page, 'statement').setInputFiles({
    name,
    mimeType: 'text/csv',
    buffer: Buffer.from(lines.join('\r\n'), 'latin1'),
  });

test('a statement is recorded once, and only the chosen payments leave the browser', async ({
  page,
  backend,
  signIn,
}) => {
  const desk = bookingDesk(backend);
  const book = (name, checkInDate, checkOutDate, more) =>
    createBooking(backend, name, { checkInDate, checkOutDate, agreedPrice: 500, ...more });
  const first = await book('Möhlenkamp', '2031-11-10', '2031-11-15');
  const second = await book('Strüwe', '2031-12-01', '2031-12-06');
  const typed = await book('Harmsen', '2031-10-01', '2031-10-06');
  await desk.pay(typed, 'DEPOSIT', 150);
  const portal = await book('Rathjen', '2031-04-01', '2031-04-06', { source: 'BOOKING_COM' });
  await book('Kröplin', '2031-04-10', '2031-04-15', { source: 'BOOKING_COM' });
  const statement = [
    'Buchungstag;Auftraggeber/Empfänger;IBAN;Verwendungszweck;Betrag',
    `09.05.31;Jürgen Möhlenkamp;DE02GEHEIM;Buchung ${first.id.slice(0, 6)};168,00`,
    '08.05.31;Erika Harmsen;DE02GEHEIM;Anzahlung geheim;150,00',
    '07.05.31;Oma Lüdemann;DE02GEHEIM;Für die Kinder;80,00',
    '06.05.31;Booking.com B.V.;DE02GEHEIM;NO.Ab12Cd34Ef56Gh78/ID.40712;836,00',
    '27.02.31;Geheime Rentenkasse;DE02GEHEIM;Rente geheim;1.987,65',
    '26.02.31;Geheimer Arzt;DE02GEHEIM;Behandlung geheim;-432,19',
  ];
  const sent = [];
  page.on('request', (request) => sent.push(`${request.url()} ${request.postData()}`));

  await signIn();
  await page.goto('/admin/payments');
  await expect(group(page, 'Fällig: 920,00')).toContainText('Auszahlung (Booking.com)');
  await checkScreen(page, 'payments-open');
  await page.getByRole('tab', { name: 'Kontoauszug' }).click();
  await choose(page, 'gäste.csv', ['Anreise;Abreise', '1.3.31;4.3.31']);
  await expect(page.getByRole('alert')).toContainText('fehlt eine Kopfzeile mit Buchungstag');
  await screenshots(page, 'statement-refused');
  await choose(page, 'geheim.csv', statement);
  await expect(group(page, 'Sicher erkannt')).toContainText(
    /Anzahlung 150,00\s€ \+ Gästebeitrag 18/,
  );
  await expect(group(page, 'Bitte prüfen')).toContainText(
    /Provision und Gebühren: 82,00\s€ statt 75/,
  );
  await expect(group(page, 'Schon erfasst')).toContainText('Von Hand erfasst');
  await checkScreen(page, 'statement');

  await button(page, '1 Zahlung erfassen').click();
  await expect(group(page, 'Schon erfasst (2)')).toBeVisible();
  await button(page, 'So erfassen').click();
  await expect(group(page, 'Schon erfasst (3)')).toBeVisible();
  await button(page, 'Zuordnen').first().click();
  const form = dialog(page, 'Eingang zuordnen');
  await fill(form, { search: 'struewe' });
  await form.getByRole('checkbox').check();
  await expect(form).toContainText('Weitere Zahlung 80,00');
  await screenshots(page, 'statement-assign');
  await submit(form);

  await page.getByRole('link', { name: /Erika Strüwe/ }).click();
  await expect(page.getByRole('table', { name: 'Zahlungen' })).toContainText('Oma Lüdemann');
  await page.goBack();
  await button(page, 'Auszug schließen').click();
  await choose(page, 'geheim.csv', statement);
  await expect(group(page, 'Schon erfasst (4)')).toBeVisible();
  const paid = async (booking) => (await desk.reload(booking)).paidAmount;
  expect(await Promise.all([first, second, typed, portal].map(paid))).toEqual([150, 80, 150, 418]);

  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(sent.join()).toContain('Oma Lüdemann');
  expect([...sent, stored].join()).not.toMatch(/geheim|1987\.65|198765|432\.19|2031-02-2/i);
});

test('a twin is pointed out and merged, and its old link leads to the one contact', async ({
  page,
  backend,
  signIn,
}) => {
  const desk = bookingDesk(backend);
  const kept = await desk.addContact({
    firstName: 'Jörg',
    lastName: 'Müller',
    email: 'alt@example.org',
  });
  await desk.book('2031-08-10', '2031-08-15', { contactId: kept.id });
  const twin = await desk.addContact({
    ...{ firstName: 'Joerg', lastName: 'Mueller', email: 'neu@example.org' },
    ...{ phone: '0171 2345678', originalMessage: 'Wir kommen wieder.' },
  });
  await signIn();
  await page.goto(`/admin/contacts/${twin.id}`);
  const notice = page.getByRole('status').filter({ hasText: 'Vielleicht dieselbe Person' });
  await expect(notice).toContainText('Jörg Müller (alt@example.org): gleicher Name');
  await screenshots(page, 'twin');
  await button(notice, 'Zusammenführen').click();
  const form = dialog(page, 'Kontakte zusammenführen');
  await expect(form).toContainText('Ihre E-Mails gehen dann an alt@example.org');
  await checkScreen(page, 'merge');
  await submit(form);

  await expect(page).toHaveURL(new RegExp(`/admin/contacts/${kept.id}`));
  await expect(page.getByRole('main')).toContainText('Wir kommen wieder.');
  await expect(page.getByRole('main')).toContainText('neu@example.org');
  await screenshots(page, 'merged');

  await page
    .getByRole('navigation', { name: 'Verwaltung' })
    .getByRole('link', { name: 'Kontakte' })
    .click();
  await page.getByRole('button', { name: 'Neuer Kontakt' }).click();
  await fill(dialog(page, 'Neuer Kontakt'), { phone: '+49 171 2345678' });
  await expect(dialog(page, 'Neuer Kontakt')).toContainText(/Jörg Müller.*gleiche Telefonnummer/);
});
