import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../harness/chromium';
import { startBackend } from '../harness/start-backend';
import { openFront } from './site/front';
import { htmlOf, load, median, onSlowPhone, RUNS, type Load } from './site/load';

const MOST_SHIFT = 0.02;
/** The cookie banner is the last thing that the app shows. */
const BANNER = 'Nur notwendige';
const NEXT_YEAR = new Date().getFullYear() + 1;

const PAGES = [
  { address: '/', figure: /ab \d+\s€/, limit: 1.2 },
  { address: '/preise', figure: /\d\s€/, limit: 1.2 },
  {
    address: `/belegung?checkin=${NEXT_YEAR}-09-11&checkout=${NEXT_YEAR}-09-18`,
    figure: /Gesamtpreis[^€]*\d\s€/,
    limit: 2,
  },
];

const most = (loads: Load[], measured: keyof Load) =>
  Math.max(...loads.map((one) => one[measured]));

export default async function benchSite(): Promise<void> {
  const backend = await startBackend({ site: true, demo: true });
  const front = await openFront(backend.origin);
  const browser = await chromium.launch(launchOptions());
  try {
    await backend.publish();
    console.log(`Slow 4G, 4× CPU, empty cache. Median time and worst shift of ${RUNS} loads.`);
    for (const { address, figure, limit } of PAGES) {
      const visit = (page: Page) => load(page, front.origin + address, BANNER);
      const html = await onSlowPhone(browser, figure, (page) =>
        visit(page).then(() => htmlOf(page)),
      );
      const [real, plain]: [Load[], Load[]] = [[], []];
      for (let run = 0; run < RUNS; run++) {
        real.push(await onSlowPhone(browser, figure, visit));
        front.saved.set(address, html);
        plain.push(await onSlowPhone(browser, figure, visit));
        front.saved.clear();
      }
      const ratio = median(real) / median(plain);
      const holds = ratio <= limit && most(real, 'shift') < MOST_SHIFT;
      if (!holds) process.exitCode = 1;
      console.log(
        `${address}: figure after ${median(real).toFixed(0)} ms, as plain HTML ${median(plain).toFixed(0)} ms,`,
        `ratio ${ratio.toFixed(2)} (limit ${limit}), layout shift ${most(real, 'shift').toFixed(4)},`,
        `${(most(real, 'scriptBytes') / 1000).toFixed(0)} kB of script${holds ? '' : ' (past the limit)'}`,
      );
    }
  } finally {
    await browser.close();
    front.close();
    await backend.stop();
  }
}
