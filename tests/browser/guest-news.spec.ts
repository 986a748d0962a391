import { expect, PHONE, screenshots, test } from '../support/browser';
import { ADDRESS, setUpInvoicing } from '../support/invoices';
import { offerDesk } from '../support/offers';
import { button, dialog, field, fill, submit } from './booking-screens';

test.use({ backendOptions: { now: '2031-03-03T09:00:00Z' }, viewport: PHONE });

const basketOf = async ({ admin }) =>
  (await admin.list('listServiceItems')).find(({ code }) => code === 'BREAKFAST_BASKET');

test('a guest who books by phone hears of the booking, its move and its cancellation', async ({
  page,
  backend,
  signIn,
}) => {
  const lastMail = async () => (await backend.mails()).at(-1);
  await signIn('admin');
  await page.goto('/admin/bookings');
  await button(page, 'Neue Buchung').first().click();
  const form = page.getByRole('dialog');
  const notify = form.getByLabel('Gast benachrichtigen');
  await form.getByLabel('Neuer Kontakt').check();
  await fill(form, { firstName: 'Erika', lastName: 'Mustermann' });
  await expect(notify).toBeDisabled();
  await fill(form, {
    email: 'erika@example.org',
    checkInDate: 'Samstag, den 5. Juli 2031',
    checkOutDate: '12072031',
    basePrice: '1.250 €',
  });
  await field(form, 'mailsMuted').check();
  await expect(notify).not.toBeChecked();
  await field(form, 'mailsMuted').uncheck();
  await expect(notify).toBeChecked();
  await expect(form).toContainText('Der Gast bekommt eine E-Mail.');
  await screenshots(page, 'notify-new');
  await submit(form);
  expect((await lastMail()).text).toMatch(/bestätigen wir Ihre Buchung.*1\.299,00/s);

  const [{ id }] = await backend.admin.list('listBookings');
  const breakfast = { serviceItemId: (await basketOf(backend)).id, serviceDate: '2031-07-06' };
  await backend.admin.call('createBookingService', { input: { bookingId: id, ...breakfast } });
  await page.goto(`/admin/bookings/${id}`);
  await button(page, 'Bearbeiten').click();
  await expect(notify).toBeHidden();
  await fill(form, { checkInDate: '3.5.31', checkOutDate: '10.5.31' });
  await expect(form).toContainText('Es gelten die neuen Stornofristen');
  await expect(form).toContainText('Mitverschieben');
  await button(form, 'Speichern').click();
  await expect(form).toContainText('Bitte wählen Sie, was aus den Extras wird.');
  await screenshots(page, 'stranded-extras');
  await form.getByLabel('Mitverschieben').check();
  await submit(form);
  expect((await lastMail()).text).toMatch(/geändert.*am 04\.05\.2031/s);

  await button(page, 'Stornieren').click();
  // A box that ticked itself is no input to lose.
  await expect(notify).toBeChecked();
  await page.keyboard.press('Escape');
  await expect(form).toBeHidden();
  await button(page, 'Stornieren').click();
  await fill(form, { cancelledOn: '3.3.30' });
  await button(form, 'Buchung stornieren').click();
  await expect(form).toContainText('erst seit dem 03.03.2031');
  await fill(form, { cancelledOn: 'heute' });
  await screenshots(page, 'notify-cancel');
  await submit(form);
  expect((await lastMail()).subject).toContain('Stornierung');
  expect(await backend.mails()).toHaveLength(3);
});

test('a guest sees what is ordered already, by the hosts or on another phone', async ({
  page,
  backend,
}) => {
  const desk = offerDesk(backend);
  const booking = await desk.book('2031-07-05', '2031-07-12');
  const { token } = await desk.link(booking);
  const { id: serviceItemId, name } = await basketOf(backend);
  await backend.admin.call('createBookingService', {
    input: { bookingId: booking.id, serviceItemId, quantity: 2, serviceDate: '2031-07-06' },
  });
  await page.goto(`/gast/${token}`);
  await page.locator('summary', { hasText: name }).click();
  const day = (date) => page.locator(`details[open] [value="${date}"]`);
  await expect(day('2031-07-06')).toBeDisabled();
  await day('2031-07-07').check();
  await backend.visitor.call('saveGuestOrder', {
    input: { token, serviceItemId, serviceDates: ['2031-07-07'], quantity: 3, unitCents: 1250 },
  });
  await button(page, 'Zahlungspflichtig bestellen').click();
  await expect(page.getByRole('alert')).toContainText('Bestellt ist jetzt 3 ×');
  await expect(day('2031-07-07')).toBeDisabled();
  await screenshots(page, 'second-phone');
});

test('a corrected invoice takes the corrected address, and a void one is mailed only after a warning', async ({
  page,
  backend,
  signIn,
}) => {
  const { admin } = backend;
  const desk = offerDesk(backend);
  await setUpInvoicing(backend, 'SMALL_BUSINESS');
  const contact = await desk.addContact(ADDRESS);
  const { id } = await desk.book('2031-08-02', '2031-08-09', { contactId: contact.id });
  const { invoiceId } = await admin.call('issueInvoice', {
    input: { bookingId: id, recipient: { street: 'Irrweg 9' } },
  });
  await desk.saveSetting('invoicing', { taxMode: 'STANDARD' });
  await signIn('admin');
  await page.goto(`/admin/bookings/${id}?tab=invoice`);
  await expect(page.getByText('Die Besteuerung hat sich geändert')).toBeVisible();

  await admin.call('issueInvoice', { input: { bookingId: id, reversesId: invoiceId } });
  await page.reload();
  const row = page.getByRole('row', { name: /Rechnung 2031-0001/ });
  await button(row, 'Senden').click();
  const sending = dialog(page, 'Rechnung 2031-0001 senden');
  await expect(sending).toContainText('gilt nicht mehr');
  await screenshots(page, 'invoice-warning');
  await submit(sending);
  await expect(row).toContainText(`Gesendet am 03.03.2031 an ${contact.email}`);
  await screenshots(page, 'invoice-mailed');

  await button(page, 'Rechnung erstellen').click();
  const form = dialog(page, 'Rechnung erstellen');
  await expect(field(form, 'street')).toHaveValue('Musterweg 1');
  await screenshots(page, 'invoice-correction');
  await button(form, 'Diese übernehmen').click();
  await expect(field(form, 'street')).toHaveValue('Irrweg 9');
});

test('a new tariff starts like the others, with its surcharge', async ({ page, signIn }) => {
  await signIn('admin');
  await page.goto('/admin/settings?tab=prices');
  await expect(page.getByRole('heading', { name: 'Preise 2031' })).toBeVisible();
  await button(page, 'Neuer Preis').click();
  const form = dialog(page, 'Neuer Preis');
  await fill(form, { baseRatePerNight: '125' });
  await expect(field(form, 'shortStayRatePerNight')).toHaveValue('165,00');
  await fill(form, { shortStayRatePerNight: '150', baseRatePerNight: '130' });
  await expect(form).toContainText('Zuschlag von 20,00');
});
