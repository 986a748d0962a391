import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/harness/chromium';

// No page lives long enough here to earn back what V8 does in the background.
const FRUGAL_V8 = [
  '--no-maglev',
  // What is really hot is still optimised: without that, a sign-in's arithmetic takes seconds.
  '--invocation-count-for-turbofan=30000',
  '--invocation-count-for-osr=5000',
  '--single-threaded-gc',
  '--min-semi-space-size=16',
  '--initial-old-space-size=128',
  '--no-flush-bytecode',
];
const FRUGAL_FLAGS = [
  `--js-flags=${FRUGAL_V8.join(' ')}`,
  // Fewer processes have less to tell each other.
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
  '--disable-software-rasterizer',
  '--num-raster-threads=1',
];

const launch = launchOptions();

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/support/temporary-root.ts',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  // One more than there are cores, since a test often waits.
  workers: Math.min(availableParallelism() + 1, 5),
  forbidOnly: true,
  // On a shared machine one stall should not fail the build. The report still names the test as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  use: {
    launchOptions: { ...launch, args: [...launch.args, ...FRUGAL_FLAGS] },
    locale: 'de-DE',
    contextOptions: { reducedMotion: 'reduce' },
    timezoneId: 'Europe/Berlin',
    viewport: { width: 1280, height: 900 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
});
