import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { FRUGAL_NODE } from '../../scripts/build/frugal-node';

/** A folder that goes with the test. */
export function temporaryFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'luettje-koje-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts Node, for no longer than the test. `ready` gives the address that a server announces. */
export function startNode(args: string[], env = {}) {
  const child = spawn(process.execPath, [...FRUGAL_NODE, ...args], {
    env: { ...process.env, LOCAL_PASSWORD: '', ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  const kill = async () => void (child.kill('SIGKILL'), await ended);
  onTestFinished(kill);

  const ready = () =>
    new Promise<string>((resolve, reject) => {
      child.stdout.on('data', () => {
        const origin = /^Ready: (\S+)\n/m.exec(output.stdout)?.[1];
        if (origin) resolve(origin);
      });
      ended.then(({ stderr }) => reject(new Error(stderr)));
    });
  return { output, ended, ready, kill };
}

export const startScript = (script: string, args: string[], env = {}) =>
  startNode(['--import', 'tsx', script, ...args], env);

export const runScript = (script: string, args: string[]) => startScript(script, args).ended;
