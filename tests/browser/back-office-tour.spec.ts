import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  screenshots,
  test,
} from '../support/browser';
import { checkTabOrder } from '../support/screen-checks';
import { expectMainActions, MAIN_ACTIONS } from './main-actions';

test.use({ backendOptions: { demo: true }, viewport: PHONE, hasTouch: true });

/** Fills the records of the demo data into a screen's address. */
async function addresses({ admin }) {
  const [invoice] = await admin.list('listInvoices');
  const [section] = await admin.list('listActivitySections');
  const contact = (await admin.list('listContacts')).find(
    ({ originalMessage, awaitingReplySince, checkInDate }) =>
      originalMessage && awaitingReplySince && checkInDate,
  );
  const ids = { contact: contact.id, booking: invoice.bookingId, section: section.id };
  return (screen) => screen.replace(/:(\w+)/, (_, name) => ids[name]);
}

/** These get every check; the other screens with a main action are only looked at. */
function screens() {
  const tabs = (path, ...ids) => [path, ...ids.map((id) => `${path}?tab=${id}`)];
  return [
    '/admin',
    ...tabs('/admin/contacts', 'emails', 'spam'),
    ...tabs('/admin/contacts/:contact', 'bookings', 'notes'),
    ...tabs('/admin/bookings', 'year'),
    ...tabs('/admin/bookings/:booking', 'extras', 'invoice'),
    ...tabs('/admin/reviews', 'portal', 'questions'),
    ...tabs('/admin/settings', 'prices', 'blackouts', 'services', 'config'),
    ...['kitchen', 'gallery', 'activities', 'texts', 'reports', 'account'].map(
      (name) => `/admin/${name}`,
    ),
  ];
}

/** Within the app, which is quicker than loading it anew for each screen. */
async function visit(page, path) {
  await page.evaluate((url) => {
    history.pushState(null, '', url);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
  await expect.poll(() => page.pending.size).toBe(0);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.locator('[data-loading], .amplify-loader')).toHaveCount(0);
  await expect(page.getByRole('main').getByText(/Fehler beim/), path).toHaveCount(0);
}

/** What looks clickable, yet neither is a control nor lies in or around one that Tab reaches. */
function mouseOnly() {
  const control = ':is(a[href], button, input, select, textarea, summary, label, [tabindex])';
  return [...document.querySelectorAll('main *')]
    .filter(
      (element) => getComputedStyle(element).cursor === 'pointer' && element.checkVisibility(),
    )
    .filter(
      (element) =>
        !element.closest(control) && !(element.closest('tr, li') ?? element).querySelector(control),
    )
    .map((element) => element.outerHTML.slice(0, 120));
}

for (const role of ['admin', 'editor']) {
  test(`with the demo data, an ${role} can use every screen on a phone and without a mouse`, async ({
    page,
    backend,
    signIn,
  }) => {
    page.pending = new Set();
    page.on('request', (request) => page.pending.add(request));
    for (const end of ['requestfinished', 'requestfailed'])
      page.on(end, (request) => page.pending.delete(request));
    await signIn(role);
    await page.goto('/admin');

    const addressOf = await addresses(backend);
    const paths = [...screens(), ...(role === 'admin' ? ['/admin/users'] : [])];
    for (const [number, path] of paths.entries()) {
      await visit(page, addressOf(path));
      await expectNoSidewaysScroll(page);
      expect(await page.evaluate(mouseOnly), path).toEqual([]);
      if (role === 'editor') continue;
      await expectMainActions(page, path);
      await expectAccessible(page);
      await screenshots(page, `tour-${String(number).padStart(2, '0')}`);
      await checkTabOrder(page);
    }
    if (role === 'editor') return;
    for (const path of Object.keys(MAIN_ACTIONS).filter((other) => !paths.includes(other))) {
      await visit(page, addressOf(path));
      await expectNoSidewaysScroll(page);
      await expectMainActions(page, path);
      await screenshots(page, `tour${path.replace(/\W+/g, '-')}`);
    }
  });
}

/** Each step comes before the router has drawn the last one's address, as on a slow phone. */
async function inQuickSuccession(steps) {
  for (const step of steps) {
    if (step instanceof HTMLElement) step.click();
    else {
      const key = new KeyboardEvent('keydown', { key: step, bubbles: true });
      document.activeElement.dispatchEvent(key);
    }
    await Promise.resolve();
  }
}

test('of two quick taps or keys neither is lost', async ({ page, signIn }) => {
  const button = (name) => page.getByRole('button', { name }).elementHandle();
  await signIn('editor');
  await page.goto('/admin/contacts');
  const cards = [await button(/^Neukontakte/), await button(/^Warteliste/)];
  await page.evaluate(inQuickSuccession, cards);
  await expect.soft(page).toHaveURL(/\?filter=\w+&filter=\w+$/);

  await page.getByRole('tab', { name: 'Kontakte' }).focus();
  await page.evaluate(inQuickSuccession, ['ArrowRight', 'ArrowRight']);
  await expect.soft(page.getByRole('tab', { selected: true })).toContainText('Spam');

  await page.goto('/admin/bookings?tab=year&year=2025');
  const back = await button('Vorheriges Jahr');
  await page.evaluate(inQuickSuccession, [back, back]);
  await expect(page).toHaveURL(/year=2023$/);
});
