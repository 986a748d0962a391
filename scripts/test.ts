import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { StartError } from '../local/start-error';
import { FRUGAL_NODE } from './build/frugal-node';
import { ROOT } from './build/project';
import { backendBuild, backendProgram, siteBuild } from './harness/builds';
import { findChromium } from './harness/chromium';
import { installFromDebian } from './harness/programs';
import { hasWebKit, NO_WEBKIT } from './harness/webkit';
import { runCommand } from './run/command';

/** Each one's script, since V8's flags reach a program only through Node's command line. */
const TOOLS = {
  tsc: 'typescript/bin/tsc',
  eslint: 'eslint/bin/eslint.js',
  prettier: 'prettier/bin/prettier.cjs',
  knip: 'knip/bin/knip.js',
  vitest: 'vitest/vitest.mjs',
  playwright: '@playwright/test/cli.js',
};
/** A checker keeps nearly all that it reads, so collecting garbage early only costs time. */
const ROOMY_HEAP = ['--initial-old-space-size=2048', '--min-semi-space-size=64'];

const failed: string[] = [];

async function check(tool: keyof typeof TOOLS, ...args: string[]): Promise<void> {
  const startedAt = performance.now();
  const isRunner = tool === 'vitest' || tool === 'playwright';
  const flags = isRunner ? FRUGAL_NODE : [...FRUGAL_NODE, ...ROOMY_HEAP];
  const child = spawn(process.execPath, [...flags, `node_modules/${TOOLS[tool]}`, ...args], {
    cwd: ROOT,
    // Piped, since two reporters that redraw one terminal would garble it.
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  child.stdout.pipe(process.stdout);
  const [code] = (await once(child, 'close')) as [number | null];
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  console.log(`${tool}: ${code === 0 ? 'passed' : 'FAILED'} in ${seconds} s`);
  if (code !== 0) failed.push(tool);
}

async function checkTypesAndForm(): Promise<void> {
  await check('tsc');
  await check('prettier', '--check', '.');
  await check('knip');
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
    check('vitest', 'run', `--maxWorkers=${workers}`),
    check('playwright', 'test'),
  ]);
}

const checkWithoutBackend = () =>
  check('vitest', 'run', '--project=unit', '--project=components', '--project=cases');

await runCommand(async () => {
  const isQuick = process.argv.includes('--quick');
  // Side by side, since a build, a type check and the linter each keep only one core busy.
  await Promise.all([
    checkTypesAndForm(),
    check('eslint', '.'),
    isQuick ? checkWithoutBackend() : checkProduct(),
  ]);
  if (failed.length > 0) throw new StartError(`Failed: ${failed.join(', ')}`);
});
