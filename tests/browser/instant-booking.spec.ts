import jsQR from 'jsqr';
import sharp from 'sharp';
import { expect, PHONE, test } from '../support/browser';
import { IBAN, offerDesk } from '../support/offers';
import { checkScreen } from '../support/screen-checks';
import { panel } from '../support/settings';
import { declineAnalytics, open } from '../support/site';
import { button, field, fill } from './booking-screens';

test.use({ backendOptions: { now: '2031-03-03T09:00:00Z' }, viewport: PHONE });
test.beforeEach(({ context }) => declineAnalytics(context));

const NAMES = { firstName: 'Nele', lastName: 'Nachteule' };
const heading = (page) => page.getByRole('heading', { level: 1 });
const linkIn = ({ text }) => /http\S+\/gast\/\S+/.exec(text)[0];

test('a guest goes from the home page to a confirmed booking and pays by phone, with no host involved', async ({
  page,
  backend,
  signIn,
}) => {
  const desk = offerDesk(backend);
  await desk.openBankAccount();
  await desk.saveSetting('paypal', { paypalName: 'https://paypal.me/Musterkoje' });
  await desk.saveSetting('instantBooking', { enabled: true });
  const email = 'nele@example.org';

  await open(page, '/');
  await fill(page, { checkin: '2031-07-05', checkout: '2031-07-12' });
  await button(page, 'Preis ansehen').click();
  await expect(page.getByRole('link', { name: 'Unverbindlich anfragen' })).toBeVisible();
  await button(page, 'Jetzt buchen').click();
  await fill(page, { ...NAMES, email: 'nele@' });
  await button(page, 'Jetzt buchen').click();
  await expect(field(page, 'email')).toBeFocused();
  await checkScreen(page, 'instant-form');
  await fill(page, { email });
  await button(page, 'Jetzt buchen').click();
  await expect(page.getByText(`ist unterwegs an ${email}`)).toBeInViewport();
  await checkScreen(page, 'instant-sent');

  const link = linkIn((await desk.mailsTo({ email }))[0]);
  // As a mail scanner would.
  expect((await fetch(link)).ok).toBe(true);
  expect(await desk.taken('2031-07-01', '2031-07-31')).toEqual([]);
  await page.goto(link);
  await expect(field(page, 'lastName')).toHaveValue(NAMES.lastName);
  await expect(page.getByText('Der Preis hat sich geändert')).toBeHidden();
  await fill(page, { street: 'Musterweg 1', postalCode: '12345', city: 'Musterstadt' });
  await button(page, 'Zahlungspflichtig buchen').click();
  await expect(heading(page)).toHaveText('Ihre Buchung ist bestätigt');
  expect(await backend.admin.list('listBookings')).toMatchObject([
    { status: 'CONFIRMED', basePrice: 833 },
  ]);

  const saving = page.waitForEvent('download');
  await button(page, 'Als Bild speichern').click();
  const picture = sharp(await (await saving).path()).ensureAlpha();
  const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true });
  expect(jsQR(new Uint8ClampedArray(data), info.width, info.height).data).toContain(
    `${IBAN}\nEUR249.90\n`,
  );
  await expect(page.getByRole('link', { name: 'mit PayPal zahlen' })).toHaveAttribute(
    'href',
    'https://paypal.me/Musterkoje/249.90EUR',
  );
  await checkScreen(page, 'instant-booked');

  await signIn('admin');
  await page.goto('/admin');
  const row = page.getByRole('link', { name: 'Neue Sofortbuchung von Nele Nachteule' });
  await expect(row).toBeVisible();
  await checkScreen(page, 'instant-today');
  await row.click();
  await expect
    .poll(() => backend.admin.list('unseenInstantBookings', { listKey: 'ALL' }))
    .toEqual([]);
});

test('the hosts switch it on, and a guest reads why a stay needs an enquiry after all', async ({
  page,
  backend,
  signIn,
}) => {
  const desk = offerDesk(backend);
  await desk.saveSetting('instantBooking', { enabled: false });
  await signIn('admin');
  await page.goto('/admin/settings?tab=config');
  const form = panel(page, 'Sofortbuchung');
  await form.getByText('Sofortbuchung erlauben').click();
  await form.getByRole('button', { name: /speichern/i }).click();
  await expect(page.getByText(/gespeichert\.?$/).last()).toBeVisible();
  await checkScreen(page, 'instant-setting');

  await open(page, '/belegung?checkin=2031-08-02&checkout=2031-08-04');
  await expect(page.getByText(/per Anfrage: Der Mindestaufenthalt/)).toBeVisible();
  await expect(button(page, 'Jetzt buchen')).toBeHidden();

  const email = 'spaet@example.org';
  await open(page, '/belegung?checkin=2031-08-02&checkout=2031-08-09');
  await button(page, 'Jetzt buchen').click();
  await fill(page, { ...NAMES, email });
  await button(page, 'Jetzt buchen').click();
  await expect(page.getByText('Bitte schauen Sie in Ihr Postfach')).toBeVisible();
  await desk.book('2031-08-05', '2031-08-12');
  await page.goto(linkIn((await desk.mailsTo({ email }))[0]));
  await expect(heading(page)).toHaveText('Ihre Anfrage ist bei uns');
  await expect(page.getByText('inzwischen leider vergeben')).toBeVisible();
  await checkScreen(page, 'instant-enquired');
});
