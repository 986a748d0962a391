import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { ROOT } from './project';

const FOLDER = path.join(ROOT, 'node_modules/.cache/luettje-koje');
const KEEP_UNUSED_MS = 7 * 24 * 60 * 60_000;
const POLL_MS = 300;

const entries = () => (existsSync(FOLDER) ? readdirSync(FOLDER) : []);

export const hasEntry = (prefix: string): boolean =>
  entries().some((name) => name.startsWith(prefix) && !name.includes('.'));

/** The folder of a finished entry, if there is one. */
export function findEntry(key: string): string | undefined {
  const folder = path.join(FOLDER, key);
  if (!existsSync(folder)) return undefined;
  utimesSync(folder, new Date(), new Date());
  return folder;
}

function isAbandoned(lock: string): boolean {
  try {
    // Signal 0 only asks whether the process exists. A lock still being written reads as 0.
    process.kill(Number(readFileSync(lock, 'utf8')), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

function tryLock(lock: string): boolean {
  try {
    writeFileSync(lock, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    if (isAbandoned(lock)) rmSync(lock, { force: true });
    return false;
  }
}

function prune(): void {
  for (const file of entries().map((name) => path.join(FOLDER, name))) {
    const usedAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (usedAt < Date.now() - KEEP_UNUSED_MS) rmSync(file, { recursive: true, force: true });
  }
}

/** The folder for a key, filled by `fill` unless it exists. Of several processes, one fills it. */
export async function cached(
  key: string,
  fill: (folder: string) => Promise<void> | void,
): Promise<string> {
  const folder = path.join(FOLDER, key);
  if (findEntry(key)) return folder;
  mkdirSync(FOLDER, { recursive: true });
  const lock = `${folder}.lock`;
  while (!tryLock(lock)) await delay(POLL_MS);

  const draft = `${folder}.${process.pid}`;
  try {
    if (existsSync(folder)) return folder;
    prune();
    mkdirSync(draft, { recursive: true });
    await fill(draft);
    renameSync(draft, folder);
    return folder;
  } finally {
    rmSync(draft, { recursive: true, force: true });
    rmSync(lock, { force: true });
  }
}
