import type { Page } from '@playwright/test';
import { PUBLIC_PATHS } from '../../src/site/metadata/page-metadata';
import { expect, PHONE, screenshots, test } from '../support/browser';
import {
  cutOffBackend,
  declineAnalytics,
  holdBackend,
  nameHosts,
  NOW,
  open,
  saveSetting,
} from '../support/site';

test.use({ backendOptions: { now: NOW }, viewport: PHONE });
test.describe.configure({ mode: 'serial' });
test.beforeEach(({ context }) => declineAnalytics(context));

const main = (page: Page) => page.getByRole('main');
const follow = (page: Page, name: string) =>
  page.getByRole('contentinfo').getByRole('link', { name, exact: true }).click();

test('with scripts off, the pages show the hosts’ current values', async ({ browser, backend }) => {
  await nameHosts(backend);
  await saveSetting(backend, 'payment', { depositPercent: 25 });
  await saveSetting(backend, 'sameDayTurnover', { checkinTime: '16:30' });
  const body = 'Unsere eigenen Bedingungen: {{anzahlung}} vorab. </script><b>fett</b>';
  await backend.admin.call('saveSiteText', { input: { id: 'agb', body } });
  await backend.table('PricingConfig').put({
    id: 'may',
    name: 'Maiangebot',
    baseRatePerNight: 77,
    priority: 100,
    isActive: true,
    isSpecialOffer: true,
    validFrom: '2031-05-01',
    validTo: '2031-05-12',
  });
  await backend.runSchedule('publish');
  await backend.publish();

  const page = await browser.newPage({ javaScriptEnabled: false, baseURL: backend.origin });
  for (const [path, text] of Object.entries({
    '/': /ab 77\s€/,
    '/preise': /Maiangebot77\s€.*119\s€.*Anzahlung von 25\s%/s,
    '/impressum': /Erika und Max Mustermann.*Musterweg 1/s,
    '/agb': /Unsere eigenen Bedingungen: 25\s% vorab. <\/script><b>fett<\/b>/,
    '/about': /16:30/,
    '/fruehstueck': /Frühstückskorb.*€/s,
  })) {
    await page.goto(path);
    await expect(main(page)).toContainText(text);
    await expect(main(page)).not.toContainText(/(wird|werden) geladen/);
  }
  await page.goto('/gallery');
  await expect(main(page).getByRole('img')).toHaveCount(14);
  await page.close();
});

// A page that React cannot adopt leaves an error in the console, which fails a test.
test('every page hydrates when it is days old, and then speaks of today', async ({ page }) => {
  await page.clock.setSystemTime('2031-05-16T08:00:00Z');
  await cutOffBackend(page);
  for (const path of PUBLIC_PATHS) await open(page, `${path}?checkin=2031-06-02&nights=5`);

  await open(page, '/preise');
  await expect(main(page)).toContainText('16. Mai bis 30. Juni 2031');
  await expect(main(page)).not.toContainText('Maiangebot');
});

test('without the API, a link leads to the published page, and no day is called free', async ({
  page,
}) => {
  await cutOffBackend(page);
  await open(page, '/preise');
  await follow(page, 'AGB');
  await expect(main(page)).toContainText(/Unsere eigenen Bedingungen: 25\s%/);
  await follow(page, 'Belegung');
  await expect(main(page)).toContainText('Die Belegung ist gerade unbekannt.');
  await expect(main(page)).not.toContainText('nicht geladen werden');
});

test('a change since then arrives after the page, and moves nothing', async ({ page, backend }) => {
  await saveSetting(backend, 'payment', { depositPercent: 35 });
  const release = await holdBackend(page);
  await open(page, '/preise');
  await expect(main(page)).toContainText(/Anzahlung von 25\s%/);
  const footerTop = async () => (await page.getByRole('contentinfo').boundingBox()).y;
  await page.evaluate(() => document.fonts.ready);
  const before = await footerTop();
  release();
  await expect(main(page)).toContainText(/Anzahlung von 35\s%/);
  expect(await footerTop()).toBe(before);
});

test('the calendar asks for availability before the app has arrived, and needs neither Amplify nor its outputs', async ({
  page,
}) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url() + request.postData()));
  const availability = page.waitForRequest((sent) => /getAvailability/.test(sent.postData()));
  await page.route('**/assets/start-*.js', (route) => availability.then(() => route.continue()));
  await open(page, '/belegung?checkin=2031-07-05&checkout=2031-07-12');
  await expect(main(page).getByRole('status').filter({ hasText: 'Gesamtpreis' })).toBeVisible();
  // The forms' checks are not needed for a price.
  for (const script of asked.flatMap((request) => /^.*\.js(?=null$)/.exec(request) ?? []))
    expect(await (await page.request.get(script)).text(), script).not.toContain('$ZodError');
  expect(asked.filter((request) => /amplify_outputs|\/connect-/.test(request))).toEqual([]);
});

test('the back office says when the site was published, and when that fails', async ({
  page,
  backend,
  signIn,
}) => {
  await backend.fail({ service: 'dynamodb', caller: 'availability' });
  for (let look = 0; look < 3; look++) {
    await backend.runSchedule('publish');
    await backend.settle();
  }
  await backend.clearFaults();
  await signIn('editor');
  await page.goto('/admin');
  await expect(page.getByText(/Zuletzt veröffentlicht am 10\.05\.2031, 10:0\d Uhr/)).toBeVisible();
  await expect(page.getByText('Die Website konnte nicht neu veröffentlicht werden')).toBeVisible();
  await screenshots(page, 'publication');
});
