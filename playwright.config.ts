import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/harness/chromium';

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
    // A page lives too briefly here to earn back what the optimising compilers cost.
    launchOptions: { ...launch, args: [...launch.args, '--js-flags=--no-turbofan --no-maglev'] },
    locale: 'de-DE',
    contextOptions: { reducedMotion: 'reduce' },
    timezoneId: 'Europe/Berlin',
    viewport: { width: 1280, height: 900 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
});
