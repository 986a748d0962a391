import sharp from 'sharp';
import { expect, PHONE, screenshots, test } from '../support/browser';
import { contactDesk } from '../support/contacts';

test.use({ backendOptions: { now: '2031-05-10T08:00:00Z' }, viewport: PHONE });

test('"Heute" asks before the app has loaded, in at most four requests, and opens on what to do', async ({
  page,
  backend,
  signIn,
}) => {
  const desk = contactDesk(backend);
  await desk.enquire({ firstName: 'Frauke', lastName: 'Früh', email: 'frueh@example.org' });
  for (const month of ['06', '07']) {
    const wish = { checkInDate: `2031-${month}-01`, checkOutDate: `2031-${month}-08` };
    await desk.add({ ...wish, status: 'WARTELISTE' });
  }
  await backend.publish();
  await signIn('admin');

  const requests = [];
  page.on('request', (request) => requests.push(request));
  const pathsOf = (...types) =>
    requests
      .filter((request) => types.includes(request.resourceType()))
      .map((request) => new URL(request.url()).pathname);
  const asked = page.waitForRequest((request) => request.postData()?.includes('getToday'));
  await page.route('**/assets/start-*.js', (route) => asked.then(() => route.continue()));
  const html = await (await page.goto('/admin')).text();

  const row = (text) => page.getByRole('listitem').filter({ hasText: text });
  await expect(row('Anfrage von Frauke Früh')).toBeInViewport({ ratio: 1 });
  await expect(row('Warteliste')).toHaveText([/763,00\s€/, /833,00\s€/]);
  await page.waitForLoadState('networkidle');
  expect(pathsOf('fetch', 'xhr')).not.toContain('/amplify_outputs.json');
  expect(pathsOf('fetch', 'xhr').length).toBeLessThanOrEqual(4);
  expect(
    pathsOf('script', 'stylesheet').filter((file) => !html.includes(file)),
    'files that only another file names',
  ).toEqual([]);
  expect(pathsOf('script').join()).not.toMatch(/sign-in|desk-|stay-/);
  await screenshots(page, 'today');

  await test.step('a part that fails says so beside the others, until it loads again', async () => {
    await backend.fail({ service: 'dynamodb', target: 'Review-', code: 'Refused', status: 400 });
    await page.reload();
    await expect(row('Fehler')).toHaveText([/Fehler beim Laden der Bewertungen/]);
    await expect(row('Anfrage von Frauke Früh')).toBeVisible();
    await screenshots(page, 'today-failed');
    await backend.clearFaults();
    await row('Fehler').getByRole('button', { name: 'Erneut laden' }).click();
    await expect(row('Fehler')).toHaveCount(0);
  });

  await test.step('a phone can put it on its home screen', async () => {
    const linked = (rel) => page.locator(`link[rel="${rel}"]`).getAttribute('href');
    const manifest = await (await page.request.get(await linked('manifest'))).json();
    expect(manifest).toMatchObject({ start_url: '/admin', display: 'standalone' });
    const icons = [...manifest.icons, { src: await linked('apple-touch-icon'), sizes: '180x180' }];
    for (const { src, sizes } of icons) {
      const { width, height } = await sharp(await (await page.request.get(src)).body()).metadata();
      expect(`${width}x${height}`, src).toBe(sizes);
    }
  });
});
