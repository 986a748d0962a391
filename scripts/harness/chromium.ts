import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { StartError } from '../../local/start-error';

// The headless shell comes first, since it spares the tests a whole browser's interface per page.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

function installed(): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return [...onPath, chromium.executablePath()].find((file) => existsSync(file));
}

function install(): void {
  const run = (command: string) =>
    spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
  const fromDebian = (name: string) =>
    run(`DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ${name}`);
  const asRoot = process.getuid?.() === 0;
  if (asRoot && run('apt-get update') && ['chromium-headless-shell', 'chromium'].some(fromDebian))
    return;
  run('npx playwright install chromium');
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
