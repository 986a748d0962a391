import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { StartError } from '../local/start-error';
import { ROOT } from './build/project';
import { backendBuild, backendProgram, siteBuild } from './harness/builds';
import { findChromium } from './harness/chromium';
import { installFromDebian } from './harness/programs';
import { hasWebKit, NO_WEBKIT } from './harness/webkit';
import { runCommand } from './run/command';

const failed: string[] = [];

async function check(command: string): Promise<void> {
  const startedAt = performance.now();
  // Piped, since two reporters that redraw one terminal would garble it.
  const child = spawn(command, { cwd: ROOT, shell: true, stdio: ['ignore', 'pipe', 'inherit'] });
  child.stdout.pipe(process.stdout);
  const [code] = (await once(child, 'close')) as [number | null];
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  console.log(`${command}: ${code === 0 ? 'passed' : 'FAILED'} in ${seconds} s`);
  if (code !== 0) failed.push(command);
}

async function checkProduct(): Promise<void> {
  process.env.CHROME_PATH = findChromium();
  if (!hasWebKit()) installFromDebian();
  if (!hasWebKit()) console.log(NO_WEBKIT);
  // Built first, so that a broken build is reported once and not by every test.
  await Promise.all([backendBuild(), siteBuild(), backendProgram()]);
  // Side by side, so that each fills the time in which the other waits.
  const workers = Math.min(availableParallelism(), 4);
  await Promise.all([
    check(`vitest run --maxWorkers=${workers}`),
    check(`playwright test --workers=${workers}`),
  ]);
}

const checkWithoutBackend = () =>
  check('vitest run --project unit --project components --project cases');

await runCommand(async () => {
  const isQuick = process.argv.includes('--quick');
  // Side by side, since a build, a type check and the linter each keep only one core busy.
  await Promise.all([
    check('npm run --silent types'),
    check('npm run --silent lint'),
    isQuick ? checkWithoutBackend() : checkProduct(),
  ]);
  if (failed.length > 0) throw new StartError(`Failed: ${failed.join(', ')}`);
});
