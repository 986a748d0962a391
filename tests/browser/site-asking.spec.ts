import type { Page } from '@playwright/test';
import { bookingDesk } from '../support/bookings';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  screenshots,
  test,
} from '../support/browser';
import { declineAnalytics, holdBackend, NOW, open } from '../support/site';

test.use({ backendOptions: { now: NOW }, viewport: PHONE });

test.beforeEach(async ({ backend }) => {
  if ((await backend.admin.list('listBookings')).length === 0)
    await bookingDesk(backend).book('2031-07-05', '2031-07-12');
});

const cell = (page: Page, date: string) => page.locator(`[data-day="${date}"]:has(button)`);
const field = (page: Page, name: string) => page.locator(`[name=${name}]`);
const button = (page: Page, name: string) => page.getByRole('button', { name });
const priceBar = (page: Page) => page.getByRole('group', { name: 'Preisleiste' });

test('the date bar leads to the price before any script has loaded, and no banner covers it', async ({
  page,
}) => {
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('/');
  await expect(button(page, 'Preis ansehen')).toBeInViewport({ ratio: 1 });
  await page.getByLabel('Anreise').fill('2031-07-20');
  await page.getByLabel('Abreise').fill('2031-07-27');
  await field(page, 'guests').selectOption('3');
  await screenshots(page, 'date-bar');
  await page.unrouteAll();
  await button(page, 'Preis ansehen').click();
  await expect(priceBar(page)).toContainText(/7 Nächte für 3 Personen 1\.046,50\s€/);

  const banner = page.getByRole('region', { name: 'Cookie-Hinweis' });
  async function expectClear() {
    await expect(async () => {
      const [bar, below] = [await priceBar(page).boundingBox(), await banner.boundingBox()];
      expect(bar.y + bar.height).toBeLessThanOrEqual(below.y);
    }).toPass();
    await expect(priceBar(page)).toBeInViewport({ ratio: 1 });
  }
  for (const size of [{ width: 1280, height: 900 }, PHONE, { width: 360, height: 540 }]) {
    await page.setViewportSize(size);
    await expectClear();
  }
  await button(page, 'Einstellungen').click();
  await expectClear();
});

test('the calendar says what is wrong with days from the date bar', async ({ page, context }) => {
  await declineAnalytics(context);
  await open(page, '/belegung?checkin=2031-07-20&checkout=2031-07-18&guests=2');
  await expect(page.getByText('Die Abreise muss nach der Anreise liegen.')).toBeInViewport();
  await cell(page, '2031-07-24').click();
  await expect(priceBar(page)).toContainText('4 Nächte');

  await open(page, '/belegung?checkin=2031-07-06&checkout=2031-07-09');
  await expect(priceBar(page)).toContainText('Leider belegt');
  await priceBar(page).getByRole('link', { name: 'Freie Termine' }).click();
  await expect(button(page, '12.07.2031 – 15.07.2031')).toBeInViewport();
});

test('the calendar prices each free night, jumps to a month, and offers free days for taken ones', async ({
  page,
  context,
}) => {
  await declineAnalytics(context);
  await open(page, '/belegung');
  await expect(cell(page, '2031-06-30')).toHaveText(/^30109\s€$/);
  await expect(cell(page, '2031-07-01').getByRole('button')).toHaveAccessibleName(
    /frei, Nacht 119\s€/,
  );
  await expect(cell(page, '2031-07-08')).toHaveText('8');
  await screenshots(page, 'calendar');

  await cell(page, '2031-07-08').click();
  await expect(button(page, '02.07.2031 – 05.07.2031')).toBeInViewport();
  await expectAccessible(page);
  await page.getByLabel('Zu einem Monat springen').selectOption('Februar 2032');
  await expect(cell(page, '2032-02-01')).toBeInViewport();
  await expect(cell(page, '2032-02-10')).toHaveText(/^1099\s€$/);

  await button(page, '12.07.2031 – 15.07.2031').click();
  await expect(cell(page, '2031-07-12')).toHaveAttribute('data-selected');
  await expect(priceBar(page)).toContainText(/3 Nächte für 2 Personen 378,00\s€/);
  await screenshots(page, 'chosen');
});

test('a season on the price page opens the calendar at its first month', async ({ page }) => {
  await open(page, '/preise');
  await page.getByRole('link', { name: /^1\. November 2031/ }).click();
  await expect(page.getByRole('grid').first()).toHaveAccessibleName('November 2031');
});

test('the form takes children first, refuses a lone or past departure, and drops mended errors', async ({
  page,
  context,
}) => {
  await declineAnalytics(context);
  await open(page, '/contact');
  await field(page, 'childCount').selectOption('1');
  await expect(field(page, 'guestCount')).toHaveValue('3');
  await field(page, 'checkOutDate').fill('1.5.31');
  await page.getByLabel('per Anruf').check();
  await button(page, 'Nachricht senden').click();
  await expect(field(page, 'checkOutDate')).toHaveAccessibleDescription(/Vergangenheit/);

  await field(page, 'checkOutDate').fill('27.7.31');
  await expect(field(page, 'checkOutDate')).not.toHaveAttribute('aria-invalid');
  await button(page, 'Nachricht senden').click();
  await expect(field(page, 'checkInDate')).toHaveAccessibleDescription(/auch Ihren Anreisetag/);

  await field(page, 'checkInDate').fill('28.7.31');
  await button(page, 'Nachricht senden').click();
  const mends = {
    checkOutDate: () => field(page, 'checkInDate').fill('20.7.31'),
    phone: () => page.getByLabel('schriftlich').check(),
    childAges: () => field(page, 'childAges').selectOption('8'),
    email: () => field(page, 'email').fill('erika@example.org'),
  };
  await field(page, 'email').fill('erika@');
  for (const [name, mend] of Object.entries(mends)) {
    await expect(field(page, name)).toHaveAttribute('aria-invalid');
    await mend();
    await expect(field(page, name)).not.toHaveAttribute('aria-invalid');
  }
});

test('an enquiry whose answer never comes is not called unsent, and arrives once after a retry', async ({
  page,
  context,
  backend,
}) => {
  await declineAnalytics(context);
  await open(page, '/contact');
  const typed = {
    firstName: 'Ole',
    lastName: 'Janssen',
    email: 'ole@example.org',
    message: 'Moin',
  };
  for (const [name, value] of Object.entries(typed)) await field(page, name).fill(value);
  const arrived = new Promise((resolve) => {
    void page.route('**/graphql', (route) =>
      route.request().postData().includes('submitEnquiry')
        ? route.fetch().then(resolve)
        : route.continue(),
    );
  });
  await button(page, 'Nachricht senden').click();
  await arrived;
  await page.clock.fastForward(36_000);
  await expect(page.getByRole('alert')).toContainText('nicht bestätigen');
  await expect(page.getByRole('alert')).not.toContainText('nicht gesendet');

  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await button(page, 'Erneut senden').click();
  await expect(page.getByText('Vielen Dank für Ihre Nachricht!')).toBeVisible();
  expect(await backend.admin.list('listContacts')).toContainEqual(
    expect.objectContaining({ email: typed.email, incomingCount: 1 }),
  );
});

test('a calendar that gets no answer ends in a retry', async ({ page, context }) => {
  await declineAnalytics(context);
  const release = await holdBackend(page);
  await open(page, '/belegung');
  await expect(page.getByText('Die Belegung wird geladen')).toBeVisible();
  const unknown = page.getByRole('status').filter({ hasText: 'Die Belegung ist gerade unbekannt' });
  await expect(async () => {
    await page.clock.fastForward(13_000);
    await expect(unknown).toBeVisible({ timeout: 500 });
  }).toPass();
  release();
  await unknown.getByRole('button', { name: 'Erneut laden' }).click();
  await expect(cell(page, '2031-07-08').getByRole('button')).toHaveAccessibleName(/belegt/);
});

test('Back closes the picture viewer, and closing it leaves no step behind', async ({
  page,
  context,
}) => {
  await declineAnalytics(context);
  await open(page, '/preise');
  await open(page, '/gallery');
  const tile = page.getByRole('button', { name: /vergrößern$/ }).last();
  await tile.click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await button(page, 'Nächstes Bild').click();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page).toHaveURL(/\/gallery$/);
  await expect(tile).toBeFocused();
  await expect(tile).toBeInViewport();

  await tile.click();
  await button(page, 'Schließen').click();
  await expect(page).toHaveURL(/\/gallery$/);
  await page.goBack();
  await expect(page).toHaveURL(/\/preise$/);
});

test('prices, calendar and form fit a phone of 320 px', async ({ page, context }) => {
  await declineAnalytics(context);
  await page.setViewportSize({ width: 320, height: 640 });
  const trip = 'checkin=2031-07-20&checkout=2031-07-27&guests=3&childAges=8';
  for (const path of ['/preise', `/belegung?${trip}`, `/contact?${trip}`]) {
    await open(page, path);
    await expect(page.getByText(/Anzahlung/)).toBeVisible();
    await expectNoSidewaysScroll(page);
  }
});
