import type { Browser, Page } from '@playwright/test';

export const RUNS = Number(process.env.BENCH_RUNS ?? 5);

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
  seen.at = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('The page shows only: ' + document.body.innerText)), 90000);
    requestAnimationFrame(function look() {
      if (${figure}.test(document.querySelector('main')?.textContent))
        setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    });
  });`;
const RESULT = `seen.at.then((at) => ({
  figureMs: Math.max(at, performance.getEntriesByName('first-contentful-paint')[0].startTime),
  shift: seen.shift,
  scriptBytes: performance.getEntriesByType('resource')
    .filter(({ name }) => name.endsWith('.js'))
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  ...[...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]
    .filter(({ transferSize }) => transferSize > 0)
    .reduce((sum, { transferSize }) => ({ requests: sum.requests + 1, bytes: sum.bytes + transferSize }),
      { requests: 0, bytes: 0 }),
}))`;

export interface Load {
  figureMs: number;
  shift: number;
  scriptBytes: number;
  /** Of all that crossed the line. */
  requests: number;
  bytes: number;
}

export const median = (loads: Load[], measured: keyof Load = 'figureMs'): number =>
  loads.map((one) => one[measured]).sort((a, b) => a - b)[Math.floor(loads.length / 2)] ?? NaN;

/** A throttled phone with an empty cache, which notes when a page shows `figure`. */
export async function onSlowPhone<Result>(
  browser: Browser,
  figure: RegExp,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  await page.addInitScript(observe(figure));
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const result = await use(page);
  await context.close();
  return result;
}

/** One visit, until the figure and `lastText` show and the page has stopped asking. */
export async function load(page: Page, address: string, lastText?: string): Promise<Load> {
  await page.goto(address, { timeout: 90_000 });
  if (lastText) await page.getByText(lastText).waitFor({ timeout: 90_000 });
  await page.evaluate('seen.at');
  const pending = () => page.waitForEvent('requestfinished', { timeout: 1500 });
  while (await pending().catch(() => undefined));
  return page.evaluate<Load>(RESULT);
}

/** The finished page, without its scripts and their data. */
export async function htmlOf(page: Page): Promise<string> {
  await page.evaluate(
    `document.querySelectorAll('script, link[rel=modulepreload]').forEach((tag) => tag.remove())`,
  );
  return page.content();
}
