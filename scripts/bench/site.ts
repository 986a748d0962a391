import { chromium, type Browser } from '@playwright/test';
import { launchOptions } from '../harness/chromium';
import { startBackend } from '../harness/start-backend';

const RUNS = 5;
const LIMITS = { paintRatio: 1.15, shift: 0.02 };

/** Each page, with a text that appears only once its live data has loaded. */
const PAGES = {
  '/': 'ab 99',
  '/belegung': 'Wählen Sie Ihren Anreisetag',
  '/preise': 'Hauptsaison',
};

/** Lighthouse's slow 4G, as it is applied per request. */
const SLOW_4G = {
  offline: false,
  latency: 562.5,
  downloadThroughput: 188_743,
  uploadThroughput: 86_400,
};
const PHONE = { viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75, isMobile: true };

const OBSERVE = `
  globalThis.vitals = { paint: 0, shift: 0 };
  const watch = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  watch('largest-contentful-paint', (entry) => (vitals.paint = entry.startTime));
  watch('layout-shift', (entry) => (vitals.shift += entry.value));`;
const AFTER_NEXT_PAINT =
  'new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(vitals), 300)))';

interface Vitals {
  paint: number;
  shift: number;
}

async function load(browser: Browser, address: string, liveText?: string): Promise<Vitals> {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  await page.addInitScript(OBSERVE);
  // Both versions pass through here, so that the interception itself favours neither.
  await page.route(address, async (route) => {
    const response = await route.fetch();
    const html = await response.text();
    const body = liveText ? html : html.replace(/<script[^>]*>.*?<\/script>/gs, '');
    await route.fulfill({ body, contentType: 'text/html' });
  });
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });

  await page.goto(address);
  if (liveText) {
    await page.getByText(liveText).waitFor({ timeout: 90_000 });
    await page.getByText('Nur notwendige').waitFor();
  }
  const vitals = await page.evaluate<Vitals>(AFTER_NEXT_PAINT);
  await context.close();
  return vitals;
}

const medianPaint = (runs: Vitals[]) =>
  runs.map(({ paint }) => paint).sort((a, b) => a - b)[Math.floor(runs.length / 2)] ?? NaN;

export default async function benchSite(): Promise<void> {
  const backend = await startBackend({ site: true });
  const browser = await chromium.launch(launchOptions());
  try {
    console.log(`Slow 4G, 4× CPU, empty cache. Median paint and worst shift of ${RUNS} loads.`);
    for (const [path, liveText] of Object.entries(PAGES)) {
      const [whole, bare]: [Vitals[], Vitals[]] = [[], []];
      for (let run = 0; run < RUNS; run++) {
        whole.push(await load(browser, backend.origin + path, liveText));
        bare.push(await load(browser, backend.origin + path));
      }
      const ratio = medianPaint(whole) / medianPaint(bare);
      const shift = Math.max(...whole.map((vitals) => vitals.shift));
      const holds = ratio <= LIMITS.paintRatio && shift < LIMITS.shift;
      if (!holds) process.exitCode = 1;
      console.log(
        `${path}: largest paint ${medianPaint(whole).toFixed(0)} ms, without scripts ${medianPaint(bare).toFixed(0)} ms,`,
        `ratio ${ratio.toFixed(2)}, layout shift ${shift.toFixed(4)}${holds ? '' : ' (past the limit)'}`,
      );
    }
  } finally {
    await browser.close();
    await backend.stop();
  }
}
