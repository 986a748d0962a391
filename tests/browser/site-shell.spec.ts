import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, PHONE, test } from '../support/browser';
import { declineAnalytics, open } from '../support/site';

const storedConsent = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('cookieConsent') ?? 'null'));

test('the cookie banner stores each of its three choices, and the privacy page takes them back', async ({
  page,
}) => {
  const banner = page.getByRole('region', { name: 'Cookie-Hinweis' });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await page.clock.install();
  await open(page, '/datenschutz');

  await press('Alle akzeptieren');
  await expect(banner).toBeHidden();
  expect(await storedConsent(page)).toEqual({
    essential: true,
    analytics: true,
    timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
  });
  await open(page, '/datenschutz');
  await page.clock.runFor(1500);
  await expect(banner).toBeHidden();

  await press('Cookie-Einstellungen');
  await expect(banner).toBeVisible();
  expect(await storedConsent(page)).toBeNull();
  await press('Nur notwendige');
  expect(await storedConsent(page)).toMatchObject({ analytics: false });

  await press('Cookie-Einstellungen');
  await press('Einstellungen');
  await expect(banner.getByLabel('Notwendig:')).toBeChecked();
  await expect(banner.getByLabel('Notwendig:')).toBeDisabled();
  await expect(banner.getByLabel('Statistik')).not.toBeChecked();
  await expectAccessible(page);
  await banner.getByLabel('Statistik').check();
  await press('Auswahl speichern');
  await expect(banner).toBeHidden();
  expect(await storedConsent(page)).toMatchObject({ analytics: true });
});

test('the mobile menu closes on its toggle, on a link, on Escape and on a click outside', async ({
  page,
  context,
}) => {
  await declineAnalytics(context);
  await page.setViewportSize(PHONE);
  await open(page, '/');
  const toggle = page.getByRole('button', { name: 'Menü' });
  const prices = page
    .getByRole('navigation', { name: 'Hauptnavigation' })
    .getByRole('link', { name: 'Preise' });

  for (const close of [
    () => toggle.click(),
    () => page.keyboard.press('Escape'),
    () => page.mouse.click(4, 830),
    () => prices.click(),
  ]) {
    await expect(prices).toBeHidden();
    await toggle.click();
    await expect(prices).toBeVisible();
    await close();
  }
  await expect(prices).toBeHidden();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Preise');
});

test('a new page starts at its top or its anchor, and going back returns to the same place', async ({
  page,
  context,
}) => {
  const scrolled = () => page.evaluate(() => Math.round(scrollY));
  await declineAnalytics(context);
  await open(page, '/about');
  const link = page.getByRole('link', { name: 'Zu Lage und Anreise' });
  await link.scrollIntoViewIfNeeded();
  const before = await scrolled();
  expect(before).toBeGreaterThan(1000);

  await link.click();
  await expect(
    page.getByRole('navigation', { name: 'Brotkrumen' }).getByRole('listitem'),
  ).toHaveText(['Home', 'Ferienwohnung', 'Lage']);
  expect(await scrolled()).toBe(0);
  await page.goBack();
  await expect.poll(scrolled).toBe(before);

  await open(page, '/single-page');
  await page.getByRole('link', { name: 'Jetzt anfragen' }).click();
  await expect(page.locator('#contact h2')).toBeInViewport();
});

test('on a real host a page is listed, with its own social tags and structured data', async ({
  page,
  backend,
}) => {
  await page.route('http://koje.test/**', async (route) => {
    const url = route.request().url().replace('http://koje.test', backend.origin);
    const headers = { ...route.request().headers(), origin: backend.origin };
    await route.fulfill({ response: await route.fetch({ url, headers }) });
  });
  const structured = async () =>
    (await page.locator('script[type="application/ld+json"]').allTextContents()).map((text) =>
      JSON.parse(text),
    );

  await page.goto('http://koje.test/old');
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute(
    'href',
    'https://www.example.org/',
  );
  await expect
    .poll(structured)
    .toContainEqual(expect.objectContaining({ '@type': 'VacationRental', checkinTime: '15:00' }));
  await page.getByRole('banner').getByRole('link', { name: 'Preise' }).click();

  await expect(page).toHaveTitle('Preise und Konditionen | Lüttje Koje');
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'index, follow');
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute(
    'href',
    'https://www.example.org/preise',
  );
  await expect(page.locator('meta[property="og:image"]')).toHaveAttribute(
    'content',
    /schlafzimmer\.jpg$/,
  );
  expect((await structured())[0].itemListElement.map(({ name }) => name)).toEqual([
    'Home',
    'Preise',
  ]);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('pages built without a backend hold their text and metadata, and make up no figure', async ({
  request,
}) => {
  const built = async (path: string) => (await request.get(path)).text();
  const listed = [...(await built('/sitemap.xml')).matchAll(/<loc>(.*?)<\/loc>/g)].map(
    ([, address]) => address,
  );
  const titles = new Set();
  for (const address of listed) {
    const html = await built(new URL(address).pathname);
    titles.add(/<title[^>]*>(.*?)<\/title>/.exec(html)[1]);
    expect(html).toContain(`rel="canonical" href="${address}"`);
    expect(html).toContain('<h1');
    expect(html).toContain('BreadcrumbList');
    expect(html).not.toMatch(/\d\s(€|Uhr|%)/);
  }
  expect(titles.size).toBe(16);
  expect(await built('/robots.txt')).toContain('Sitemap: https://www.example.org/sitemap.xml');
  expect(await built('/gibt-es-nicht')).toContain('noindex');
});

test('the home page runs on 130 kB of scripts, and loads neither Amplify nor the back office', async ({
  page,
  request,
}) => {
  const html = await (await request.get('/')).text();
  const upFront = html.match(/\/assets\/[\w-]+\.js/g);
  const size = async (path: string) => gzipSync(await (await request.get(path)).body()).length;
  const sizes = await Promise.all(upFront.map(size));
  expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(130_000);

  await page.route('**/assets/*.js', (route) =>
    upFront.includes(new URL(route.request().url()).pathname) ? route.continue() : route.abort(),
  );
  await page.goto('/');
  await expect(page.getByRole('region', { name: 'Cookie-Hinweis' })).toBeVisible();

  await page.unrouteAll();
  await page.goto('/');
  await expect(page.getByText(/^ab 99\s€$/)).toBeVisible();
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .filter((name) => name.endsWith('.js')),
  );
  for (const script of scripts) {
    expect(await (await request.get(script)).text(), script).not.toMatch(
      /amplify-button|admin\/login/,
    );
  }
  expect(scripts.filter((name) => name.includes('/connect-'))).toEqual([]);
});
