import { chromium, type Page } from '@playwright/test';
import { signInPage } from '../harness/browser-session';
import { launchOptions } from '../harness/chromium';
import { startBackend } from '../harness/start-backend';
import { ADMIN } from '../run/local-settings';
import { openFront } from './site/front';
import { htmlOf, load, median, onSlowPhone, RUNS, type Load } from './site/load';

/** The last panel, which is drawn only from the answer that holds all the others. */
const COMPLETE = /Ihre Website/;

/** By this drift the browser takes its tokens to have run out. */
const LET_TOKENS_RUN_OUT = `Object.keys(localStorage)
  .filter((key) => key.endsWith('.clockDrift'))
  .forEach((key) => (localStorage[key] = 86400000))`;

const CASES = [
  { name: 'empty cache', limit: 4 },
  { name: 'warm cache', limit: 2 },
  { name: 'warm cache, session to renew', before: LET_TOKENS_RUN_OUT },
];

export default async function benchToday(): Promise<void> {
  const backend = await startBackend({ site: true, demo: true });
  const front = await openFront(backend.origin);
  const browser = await chromium.launch(launchOptions());
  const address = `${front.origin}/admin`;

  /** Each case in turn, in one browser profile. */
  async function visits(page: Page, cases = CASES): Promise<Load[]> {
    await signInPage(page, { ...backend, origin: front.origin }, ADMIN);
    const loads: Load[] = [];
    for (const { before = '' } of cases) {
      await page.evaluate(before);
      await page.goto('about:blank');
      loads.push(await load(page, address));
      if (await page.getByText('Erneut laden').count()) throw new Error('A part did not load.');
    }
    return loads;
  }

  try {
    await backend.publish();
    const html = await onSlowPhone(browser, COMPLETE, async (page) => {
      await visits(page, CASES.slice(0, 1));
      return htmlOf(page);
    });
    const [real, plain]: [Load[][], Load[][]] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      real.push(await onSlowPhone(browser, COMPLETE, visits));
      front.saved.set('/admin', html);
      plain.push(await onSlowPhone(browser, COMPLETE, (page) => visits(page, CASES.slice(0, 2))));
      front.saved.clear();
    }

    const nth = (runs: Load[][], index: number) => runs.flatMap((loads) => loads[index] ?? []);
    const yardstick = median(nth(plain, 0));
    console.log(`Slow 4G, 4× CPU. Median of ${RUNS} loads.`);
    console.log(
      `The finished "Heute" as plain HTML: ${yardstick.toFixed(0)} ms with an empty cache, to which each ratio refers`,
      `(${median(nth(plain, 1)).toFixed(0)} ms with a warm one)`,
    );
    for (const [index, { name, limit }] of CASES.entries()) {
      const loads = nth(real, index);
      const ratio = median(loads) / yardstick;
      const holds = ratio <= (limit ?? Infinity);
      if (!holds) process.exitCode = 1;
      console.log(
        `${name}: complete after ${median(loads).toFixed(0)} ms, ratio ${ratio.toFixed(2)}${limit ? ` (limit ${limit})` : ''},`,
        `${median(loads, 'requests')} requests, ${(median(loads, 'bytes') / 1000).toFixed(0)} kB${holds ? '' : ' (past the limit)'}`,
      );
    }
  } finally {
    await browser.close();
    front.close();
    await backend.stop();
  }
}
