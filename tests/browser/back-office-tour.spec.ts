import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  screenshots,
  test,
} from '../support/browser';
import { checkTabOrder } from '../support/screen-checks';

test.use({ backendOptions: { demo: true }, viewport: PHONE });

async function screens({ admin }) {
  const [invoice] = await admin.list('listInvoices');
  const contact = (await admin.list('listContacts')).find(({ originalMessage }) => originalMessage);
  const tabs = (path, ...ids) => [path, ...ids.map((id) => `${path}?tab=${id}`)];
  return [
    '/admin',
    ...tabs('/admin/contacts', 'emails', 'spam'),
    ...tabs(`/admin/contacts/${contact.id}`, 'bookings', 'notes'),
    ...tabs('/admin/bookings', 'year'),
    ...tabs(`/admin/bookings/${invoice.bookingId}`, 'extras', 'invoice'),
    ...tabs('/admin/settings', 'blackouts', 'services', 'config'),
    ...['gallery', 'activities', 'texts', 'reports', 'account'].map((name) => `/admin/${name}`),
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

    const paths = [...(await screens(backend)), ...(role === 'admin' ? ['/admin/users'] : [])];
    for (const [number, path] of paths.entries()) {
      await visit(page, path);
      await expectNoSidewaysScroll(page);
      expect(await page.evaluate(mouseOnly), path).toEqual([]);
      if (role === 'editor') continue;
      await expectAccessible(page);
      await screenshots(page, `tour-${String(number).padStart(2, '0')}`);
      await checkTabOrder(page);
    }
  });
}
