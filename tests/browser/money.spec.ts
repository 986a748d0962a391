import { expect, screenshots, test } from '../support/browser';
import { ADDRESS, setUpInvoicing } from '../support/invoices';
import { offerDesk } from '../support/offers';
import { checkScreen } from '../support/screen-checks';
import { button, createBooking, dialog, fact, field, fill, NOW, submit } from './booking-screens';

test.use({ backendOptions: { now: NOW } });

const card = (page, name: string | RegExp) => page.getByRole('region', { name });

test('one transfer is split before it is recorded, a second host is asked, and a move changes only what is open', async ({
  page,
  backend,
  signIn,
}) => {
  const desk = offerDesk(backend);
  const booking = await createBooking(backend, 'Überweiser', {
    checkInDate: '2031-11-10',
    checkOutDate: '2031-11-15',
  });
  await signIn();
  await page.goto(`/admin/bookings/${booking.id}`);
  await button(page, 'Zahlung erfassen').click();
  const form = dialog(page, 'Zahlung erfassen');
  await fill(form, { amount: '513' });
  await expect(form).toContainText(/Anzahlung148,50\s€Gästebeitrag18,00\s€Restzahlung346,50\s€/);
  await screenshots(page, 'money-split');
  await submit(form);
  await expect(page.getByText('18,00 € von 18,00 € bezahlt')).toBeVisible();

  await desk.update(booking, { checkOutDate: '2031-11-16', agreedPrice: 756 });
  await page.reload();
  await expect(card(page, 'Anzahlung')).toContainText(/148,50\s€Eingegangen am 11.05.2031$/);
  await expect(card(page, 'Restzahlung')).toContainText(
    /^Restzahlung261,00\s€.*346,50\s€ eingegangen/,
  );
  await checkScreen(page, 'money-moved');

  await button(page, 'Restzahlung bestätigen').click();
  await desk.pay(booking, 'FINAL', 261);
  await button(dialog(page, 'Restzahlung bestätigen'), 'Restzahlung bestätigen').click();
  const question = dialog(page, 'Ist das eine weitere Zahlung?');
  await expect(question).toContainText('Restzahlung über 261,00 €');
  await screenshots(page, 'money-question');
  await button(question, 'Nein, es ist dieselbe').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(fact(page, 'Bereits bezahlt')).toHaveText('756,00 €');

  await desk.update(booking, { agreedPrice: 700 });
  await page.goto('/admin');
  const refund = page.getByRole('link', { name: /Erstattung an Erika Überweiser: 56,00/ });
  await expect(refund).toBeVisible();
  await screenshots(page, 'money-today');
  await page.getByRole('button', { name: /^Ausblenden: Erstattung/ }).click();
  await expect(refund).toBeHidden();
  await page.goto(`/admin/bookings/${booking.id}`);
  await expect(button(page, 'Wieder erinnern')).toBeVisible();
  await button(page, 'Mit Gästebeitrag verrechnen').click();
  await button(page, 'Verrechnen').click();
  await expect(fact(page, 'Zu erstatten')).toHaveText('52,40 €');
  await screenshots(page, 'money-credit');
});

test("a portal's booking is settled by its payout, and its guest is asked for the rest alone", async ({
  page,
  backend,
  signIn,
}) => {
  await setUpInvoicing(backend, 'SMALL_BUSINESS');
  await signIn();
  await page.goto('/admin/bookings');
  await button(page, 'Neue Buchung').click();
  const form = dialog(page, 'Neue Buchung');
  await form.getByLabel('Neuer Kontakt').check();
  await field(form, 'source').selectOption('BOOKING_COM');
  await fill(form, {
    firstName: 'Max',
    lastName: 'Portal',
    checkInDate: '2.10.31',
    checkOutDate: '8.10.31',
    basePrice: '900',
  });
  await expect(fact(form, 'Auszahlung des Portals')).toHaveText('765,00 €');
  await submit(form);
  const booking = (await backend.admin.list('listBookings')).find(({ commission }) => commission);
  await page.goto(`/admin/bookings/${booking.id}`);
  await expect(card(page, 'Provision')).toContainText('135,00 €');
  await button(page, 'Auszahlung bestätigen').click();
  await fill(page, { amount: '760' });
  await expect(page.getByLabel(/140,00\s€.*Provision/)).toBeChecked();
  await screenshots(page, 'money-payout');
  await submit(dialog(page, 'Auszahlung bestätigen'));
  await expect(fact(page, 'Zahlungsstatus')).toHaveText('Bezahlt');
  await button(page, 'Provision ändern').click();
  await fill(page, { commission: '' });
  await submit(dialog(page, 'Provision ändern'));
  await expect(fact(page, 'Noch offen')).toHaveText('5,00 €');
  await checkScreen(page, 'money-portal');
  await button(page, '140,00 € als Provision verbuchen').click();
  await expect(fact(page, 'Noch offen')).toHaveText('0,00 €');

  await page.goto('/admin/reports');
  await expect(page.getByRole('row', { name: /^Booking.com/ })).toHaveText(
    /900,00\s€140,00\s€760,00\s€/,
  );
  await screenshots(page, 'money-reports');
  await page.getByRole('tab', { name: 'Steuern' }).click();
  await expect(fact(page, 'Von Portalen als Provision einbehalten')).toHaveText('140,00 €');
  await field(page, 'year').selectOption('2030');
  await expect(page.getByRole('heading', { name: 'Einnahmen 2030' })).toBeVisible();
  await expect(fact(page, 'Zusammen')).toHaveText('0,00 €');

  const [{ id: serviceItemId }] = await backend.admin.list('listServiceItems');
  await backend.admin.call('createBookingService', {
    input: { bookingId: booking.id, serviceItemId, unitPrice: 25 },
  });
  const { token } = await offerDesk(backend).link(booking);
  await page.goto(`/gast/${token}`);
  await expect(card(page, 'Ihre Zahlungen')).toContainText(
    /über Booking.com.*Noch offen67,00\s€.*DE89/,
  );
  await screenshots(page, 'money-guest');
});

test('a new rate of resort tax is applied to the open bookings, and the quarter is passed on to the town', async ({
  page,
  backend,
  signIn,
}) => {
  const desk = offerDesk(backend);
  const { id: contactId } = await desk.addContact(ADDRESS);
  await desk.book('2032-03-13', '2032-03-18', { contactId });
  await desk.pay(await desk.book('2032-02-01', '2032-02-06'), 'RESORT_TAX', 18);
  const moved = await desk.book('2031-12-01', '2031-12-06');
  await signIn();
  await page.goto('/admin/settings?tab=config&group=money');
  const tax = page.locator('form', { hasText: 'Beitragspflichtig ab' });
  await button(tax, 'Neue Sätze ab einem Datum').click();
  await fill(tax, {
    'changes.0.from': '1.1.32',
    'changes.0.highRate': '4',
    'changes.0.lowRate': '2',
  });
  await button(tax, 'Speichern').click();
  await expect(page.getByText('Bleibt: schon bezahlt')).toBeVisible();
  await checkScreen(page, 'money-rates');
  await button(page, 'Auf 1 Buchung anwenden').click();
  await expect(page.getByText('Die Sätze gelten jetzt für 1 Buchung.')).toBeVisible();

  await desk.update(moved, { checkInDate: '2032-11-01', checkOutDate: '2032-11-06' });
  await page.goto(`/admin/bookings/${moved.id}`);
  await button(page, 'Sätze anwenden').click();
  await expect(page.getByText('0,00 € von 20,00 € bezahlt')).toBeVisible();

  await page.goto('/admin/reports?tab=resort-tax');
  await field(page, 'year').selectOption('2032');
  await button(page, '1. Quartal 2032').click();
  await expect(page.getByRole('row', { name: /Musterweg 1/ })).toContainText(
    /6\s×\s4,00\s€ \+ 4\s×\s2,00\s€32,00/,
  );
  await button(page, 'Eintragen: 1. Quartal 2032').click();
  await submit(dialog(page, /1. Quartal 2032/));
  await expect(page.getByRole('row', { name: /1. Quartal/ })).toContainText(/11.05.2031.*50,00/);
  await checkScreen(page, 'money-town');

  await page.goto('/preise');
  await expect(page.getByText(/ab 01.01.2032 in der Hauptsaison 4\s€, sonst 2\s€/)).toBeVisible();
});
