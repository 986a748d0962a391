import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { StartError } from '../../local/start-error';
import { installFromDebian, onPath } from './programs';

// The headless shell comes first, since it spares the tests a whole browser's interface per page.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

const installed = () =>
  NAMES.map(onPath).find(Boolean) ?? [chromium.executablePath()].find((file) => existsSync(file));

function install(): void {
  installFromDebian();
  if (!installed()) spawnSync('npx playwright install chromium', { shell: true, stdio: 'inherit' });
}

/** Chromium by CHROME_PATH or on PATH. Failing that it is installed. */
export function findChromium(): string {
  const named = process.env.CHROME_PATH;
  if (named && !existsSync(named))
    throw new StartError(`CHROME_PATH names ${named}, which does not exist.`);
  if (!named && !installed()) install();
  const found = named || installed();
  if (!found)
    throw new StartError('Chromium could not be installed. Install it and set CHROME_PATH.');
  return found;
}

export const launchOptions = () => ({
  executablePath: findChromium(),
  args: ['--disable-gpu', '--disable-quic'],
});
