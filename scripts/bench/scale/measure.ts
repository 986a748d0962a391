import type { Page } from '@playwright/test';

export interface Load {
  /** From the first request to the API until the page last changed. */
  milliseconds: number;
  /** The same until a table first had a row. */
  firstRowsMs: number;
  requests: number;
  kilobytes: number;
}

const QUIET_MS = 700;

// A string, because tsx would wrap a function's parts in a call that the page does not have.
const WATCH = `
  window.watched = { changedAt: 0, open: 0, slowestKey: 0 };
  new MutationObserver(() => {
    watched.changedAt = performance.now();
    if (document.querySelector('tbody tr')) watched.rowsAt ??= watched.changedAt;
  }).observe(document, { childList: true, subtree: true, characterData: true });
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) watched.slowestKey = Math.max(watched.slowestKey, duration);
  }).observe({ type: 'event', durationThreshold: 16 });
  const plainFetch = fetch;
  window.fetch = (...args) => {
    watched.open += 1;
    return plainFetch(...args).finally(() => {
      watched.open -= 1;
      watched.answeredAt = performance.now();
    });
  };
  watched.quiet = async () => {
    const lastAt = () => Math.max(watched.changedAt, watched.answeredAt);
    while (watched.open > 0 || performance.now() - lastAt() < ${QUIET_MS}) {
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    return lastAt();
  };`;

export const watch = (page: Page) => page.addInitScript(WATCH);

/** Gives the time of the page's last change. */
const untilQuiet = (page: Page) => page.evaluate<number>('watched.quiet()');

/** Opens an address and waits until it shows `text` and has nothing left to load. */
export async function measureLoad(page: Page, address: string, text: string): Promise<Load> {
  await page.goto(address);
  await page.getByText(text).filter({ visible: true }).first().waitFor();
  const changedAt = await untilQuiet(page);
  const calls = await page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith('/graphql'))
      .map(({ startTime, decodedBodySize }) => ({ startTime, decodedBodySize })),
  );
  const askedAt = Math.min(...calls.map(({ startTime }) => startTime));
  return {
    milliseconds: changedAt - askedAt,
    firstRowsMs: (await page.evaluate<number>('watched.rowsAt ?? NaN')) - askedAt,
    requests: calls.length,
    kilobytes: calls.reduce((sum, { decodedBodySize }) => sum + decodedBodySize, 0) / 1000,
  };
}

/** The longest time from a key to the next paint while typing into the search box. */
export async function measureTyping(page: Page, text: string): Promise<number> {
  const box = page.getByRole('searchbox').first();
  await box.focus();
  await page.evaluate('watched.slowestKey = 16');
  await box.pressSequentially(text, { delay: 120 });
  await untilQuiet(page);
  return page.evaluate<number>('watched.slowestKey');
}
