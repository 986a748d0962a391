import type { Browser, Page } from '@playwright/test';

/** Lighthouse's slow 4G, as it is applied per request. */
const SLOW_4G = {
  offline: false,
  latency: 562.5,
  downloadThroughput: 188_743,
  uploadThroughput: 86_400,
};
const PHONE = { viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75, isMobile: true };

/** Text, since it runs in the page. The figure counts as shown after the first frame that holds it. */
const observe = (figure: RegExp) => `
  globalThis.seen = { shift: 0 };
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (seen.shift += value)))
    .observe({ type: 'layout-shift', buffered: true });
  requestAnimationFrame(function look() {
    if (${figure}.test(document.querySelector('main')?.textContent))
      setTimeout(() => (seen.at = performance.now()));
    else requestAnimationFrame(look);
  });`;
const RESULT = `({
  figureMs: Math.max(seen.at, performance.getEntriesByName('first-contentful-paint')[0].startTime),
  shift: seen.shift,
  scriptBytes: performance.getEntriesByType('resource')
    .filter(({ name }) => name.endsWith('.js'))
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
})`;

export interface Load {
  figureMs: number;
  shift: number;
  scriptBytes: number;
}

/** The cookie banner is the last thing that the app shows, and the refresh the last that it asks. */
async function finish(page: Page): Promise<void> {
  await page.getByText('Nur notwendige').waitFor({ timeout: 90_000 });
  await page.waitForFunction('seen.at', undefined, { timeout: 90_000 });
  const pending = () => page.waitForEvent('requestfinished', { timeout: 1500 });
  while (await pending().catch(() => undefined));
}

async function visit<Result>(
  browser: Browser,
  address: string,
  figure: RegExp,
  read: (page: Page) => Promise<Result>,
): Promise<Result> {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  await page.addInitScript(observe(figure));
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(address, { timeout: 90_000 });
  await finish(page);
  const result = await read(page);
  await context.close();
  return result;
}

/** One visit on a throttled phone with an empty cache. */
export const measure = (browser: Browser, address: string, figure: RegExp): Promise<Load> =>
  visit(browser, address, figure, (page) => page.evaluate<Load>(RESULT));

/** The finished page, without its scripts and their data. */
export const saveAsHtml = (browser: Browser, address: string, figure: RegExp): Promise<string> =>
  visit(browser, address, figure, async (page) => {
    await page.evaluate(
      `document.querySelectorAll('script, link[rel=modulepreload]').forEach((tag) => tag.remove())`,
    );
    return page.content();
  });
