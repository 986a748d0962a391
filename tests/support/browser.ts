import { readFileSync } from 'node:fs';
import { test as base, expect, type Page } from '@playwright/test';
import { signInPage } from '../../scripts/harness/browser-session';
import {
  reuseBackend,
  type Backend,
  type BackendOptions,
} from '../../scripts/harness/start-backend';
import { ADMIN, EDITOR } from '../../scripts/run/local-settings';

export { expect };
export { PASSWORD } from '../../scripts/harness/start-backend';

export const PHONE = { width: 390, height: 844 };
const DESKTOP = { width: 1280, height: 900 };

const BUILD_TIMEOUT_MS = 10 * 60_000;
const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

interface Fixtures {
  /** Set with `test.use` at the top of a file. */
  backendOptions: BackendOptions;
  /** Shared by the tests of one file. */
  backend: Backend;
  /** Signs the test's page in, or another page. */
  signIn(role?: 'admin' | 'editor', page?: Page): Promise<void>;
  /** Any of these left at the end fails the test. One that provokes errors empties the list. */
  consoleErrors: string[];
}

export const test = base.extend<Fixtures, { current: { key?: string; backend?: Backend } }>({
  backendOptions: [{}, { option: true }],
  current: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const current: { backend?: Backend } = {};
      await use(current);
      await current.backend?.stop();
    },
    { scope: 'worker' },
  ],
  backend: [
    async ({ current, backendOptions }, use, info) => {
      const key = JSON.stringify([info.file, backendOptions]);
      if (current.key !== key) {
        Object.assign(current, {
          key,
          backend: await reuseBackend({ ...backendOptions, site: true }),
        });
      }
      const backend = current.backend!;
      await use(backend);
      if (info.status !== info.expectedStatus)
        console.error(`Backend output:\n${backend.output().slice(-3000)}`);
      await backend.clearFaults();
      await backend.lagIndexes(false);
    },
    { timeout: BUILD_TIMEOUT_MS },
  ],
  baseURL: ({ backend }, use) => use(backend.origin),
  context: async ({ context, backend, backendOptions }, use) => {
    if (backendOptions.now) await context.clock.setSystemTime(backend.now());
    await use(context);
  },
  signIn: ({ page, backend }, use) =>
    use((role = 'admin', target = page) =>
      signInPage(target, backend, role === 'admin' ? ADMIN : EDITOR),
    ),
  consoleErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      // Chromium keeps quiet about a blocked `eval` that is caught. Other browsers log it.
      await context.addInitScript(() =>
        addEventListener('securitypolicyviolation', ({ blockedURI }) => {
          if (blockedURI === 'eval') console.error('The page tried eval.');
        }),
      );
      context.on('weberror', (error) => errors.push(String(error.error().stack)));
      context.on('console', (message) => {
        // Chromium logs every failed request itself, also one that the page deals with.
        const expected = message.text().startsWith('Failed to load resource');
        if (message.type() === 'error' && !expected) errors.push(message.text());
      });
      await use(errors);
      expect(errors, 'errors in the console').toEqual([]);
    },
    { auto: true },
  ],
});

/** Halfway through a fade, colours are neither the old ones nor the new, and fail on contrast. */
function skipFades() {
  // The content security policy would refuse a style element.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('* { transition: none !important; animation-duration: 0s !important }');
  document.adoptedStyleSheets = [sheet];
}

export async function expectAccessible(page: Page) {
  await page.evaluate(skipFades);
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const violations = await page.evaluate(
    async (options) => (await window.axe.run(options)).violations,
    {
      resultTypes: ['violations'],
      runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
      // Part of WCAG 2.1 A, but off unless named.
      rules: { 'label-content-name-mismatch': { enabled: true } },
      // A mail's frame is its sender's work, and runs no script.
      iframes: false,
    },
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
  expect(found, `accessibility of ${page.url()}`).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = () =>
    page.evaluate(
      () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
    );
  await expect.poll(overflow, { message: `sideways scroll on ${page.url()}` }).toBe(0);
}

/** Saves `<name>-390.png` and `<name>-1280.png` when SCREENSHOTS names a folder. */
export async function screenshots(page: Page, name: string) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  const before = page.viewportSize()!;
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    await page.screenshot({
      path: `${folder}/${name}-${size.width}.png`,
      fullPage: true,
      animations: 'disabled',
    });
  }
  await page.setViewportSize(before);
}
