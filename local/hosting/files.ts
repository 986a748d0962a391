import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';

/** A site's files by their address. */
export type Files = ReadonlyMap<string, Buffer>;

export function readFiles(folder: string): Files {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return new Map(
    names
      .filter((name) => statSync(path.join(folder, name)).isFile())
      .map((name) => [`/${name.split(path.sep).join('/')}`, readFileSync(path.join(folder, name))]),
  );
}
