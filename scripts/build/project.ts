import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { StartError } from '../../local/start-error';
import { FRUGAL_NODE } from './frugal-node';

export const ROOT = path.resolve(import.meta.dirname, '../..');

/** Keeps the AWS libraries from looking for an account or calling home. */
const OFFLINE = {
  AWS_ACCESS_KEY_ID: 'local',
  AWS_SECRET_ACCESS_KEY: 'local',
  AWS_EC2_METADATA_DISABLED: 'true',
  AMPLIFY_DISABLE_TELEMETRY: '1',
  CDK_DISABLE_CLI_TELEMETRY: 'true',
};

/** Runs one of the project's scripts in a process of its own. Its output shows only if it fails. */
export async function runScript(script: string, args: string[], env = {}): Promise<void> {
  // A test runner's NODE_ENV would give the site a development build of React.
  const { NODE_ENV, ...inherited } = process.env;
  const child = spawn(process.execPath, [...FRUGAL_NODE, '--import', 'tsx', script, ...args], {
    cwd: ROOT,
    env: { ...inherited, ...OFFLINE, ...env },
  });
  const [[code], ...output] = await Promise.all([
    once(child, 'close') as Promise<[number | null]>,
    child.stdout.toArray(),
    child.stderr.toArray(),
  ]);
  if (code !== 0) throw new StartError(`${script} failed:\n${output.flat().join('').slice(-6000)}`);
}
