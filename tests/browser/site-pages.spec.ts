import { PUBLIC_PATHS } from '../../src/site/metadata/page-metadata';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  screenshots,
  test,
} from '../support/browser';
import { nameHosts, NOW } from '../support/site';

test.use({
  backendOptions: { now: NOW },
  viewport: { width: 360, height: 740 },
});

for (const path of [...PUBLIC_PATHS, '/gibt-es-nicht']) {
  test(`${path} is accessible, fits a small phone, and asks nothing of another origin`, async ({
    page,
    backend,
  }) => {
    const strays: string[] = [];
    page.on('request', (request) => {
      if (!request.url().startsWith(backend.origin)) strays.push(request.url());
    });
    page.on('response', (response) => {
      if (response.status() >= 400 && !response.url().endsWith('/gibt-es-nicht'))
        strays.push(response.url());
    });

    await nameHosts(backend);
    await page.goto(path);
    await expect(page.getByRole('region', { name: 'Cookie-Hinweis' })).toBeVisible();
    await expect(
      page.getByText(/(wird|werden) geladen/).or(page.locator('[aria-busy=true]')),
    ).toHaveCount(0);

    await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
    await expect(
      page.getByRole('contentinfo').getByRole('link', { name: 'Datenschutz' }),
    ).toBeVisible();
    await expect(page.locator('head title')).toHaveCount(1);
    await expect(page).toHaveTitle(/^\[DEV\] .+ \| Lüttje Koje$/);
    await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex, nofollow');
    await expect(
      page.locator('meta[property^="og:"], script[type="application/ld+json"]'),
    ).toHaveCount(0);
    // A short address shows the same screen as its long one.
    if (!PUBLIC_PATHS.includes(`/about${path}`)) await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    expect(strays).toEqual([]);
    expect(
      await page.evaluate(
        () => localStorage.length + sessionStorage.length + document.cookie.length,
      ),
    ).toBe(0);

    await page.getByRole('button', { name: 'Nur notwendige' }).click();
    await screenshots(page, path.replaceAll('/', '_'));
  });
}
