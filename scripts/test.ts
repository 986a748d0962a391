import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { StartError } from '../local/start-error';
import { buildBackend } from './build/backend';
import { cachedProgram } from './build/program';
import { ROOT } from './build/project';
import { buildSite } from './build/site';
import { findChromium } from './harness/chromium';
import { runCommand } from './run/command';

const failed: string[] = [];

async function check(command: string): Promise<void> {
  const startedAt = performance.now();
  const [code] = (await once(
    spawn(command, { cwd: ROOT, shell: true, stdio: 'inherit' }),
    'close',
  )) as [number | null];
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  console.log(`${command}: ${code === 0 ? 'passed' : 'FAILED'} in ${seconds} s`);
  if (code !== 0) failed.push(command);
}

await runCommand(async () => {
  process.env.CHROME_PATH = findChromium();
  // Built first, so that a broken build is reported once and not by every test.
  await Promise.all([buildBackend(), buildSite(), cachedProgram('local/process.ts')]);
  // The API tests often wait, and the static checks fill those gaps. Browsers leave none.
  const staticChecks = check('npm run --silent types').then(() => check('npm run --silent lint'));
  await Promise.all([staticChecks, check('vitest run')]);
  await check('playwright test');
  if (failed.length > 0) throw new StartError(`Failed: ${failed.join(', ')}`);
});
