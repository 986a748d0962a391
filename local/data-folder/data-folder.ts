import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { StartError } from '../start-error';
import { readJson, writeJson } from './durable-file';

const FORMAT_VERSION = 1;

/** What a tool needs to reach the backend that last ran on a data folder. */
export interface Access {
  origin: string;
  secret: string;
}

/** Creates the folder if need be, and refuses one that a later release has written. */
export function prepareDataFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new StartError(
      `${folder} cannot be a data folder (${code}). Choose another with --data.`,
    );
  }
  const file = path.join(folder, 'format.json');
  const format = readJson<{ version: number }>(file);
  if (!format) writeJson(file, { version: FORMAT_VERSION });
  else if (format.version > FORMAT_VERSION) {
    throw new StartError(`The data folder ${folder} is from a newer release. Update to use it.`);
  }
}

export const readAccess = (folder: string): Access | undefined =>
  readJson<Access>(path.join(folder, 'access.json'));

/** Keeps the secret of earlier starts, so that signed addresses outlive a restart. */
export function publishAccess(folder: string, origin: string): Access {
  const access = { origin, secret: readAccess(folder)?.secret ?? randomBytes(32).toString('hex') };
  writeJson(path.join(folder, 'access.json'), access);
  return access;
}
