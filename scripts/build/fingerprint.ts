import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { StartError } from '../../local/start-error';
import { ROOT } from './project';

export interface Fingerprint {
  hash: string;
  files: string[];
}

export function hashOf(...parts: (string | Buffer)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part).update('\0');
  return hash.digest('hex').slice(0, 20);
}

const versions = hashOf(readFileSync(path.join(ROOT, 'package-lock.json')));

/** Of the code that an entry really uses, so that a comment, a type or an unused export changes nothing. */
export async function codeFingerprint(entry: string): Promise<Fingerprint> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    minifyWhitespace: true,
    metafile: true,
    write: false,
    logLevel: 'silent',
  });
  const hash = hashOf(versions, entry, ...outputFiles.map(({ text }) => text));
  return { hash, files: Object.keys(metafile.inputs) };
}

function filesUnder(name: string): string[] {
  const full = path.join(ROOT, name);
  if (!existsSync(full) || name.includes('.test.')) return [];
  if (statSync(full).isFile()) return [name];
  return readdirSync(full)
    .sort()
    .flatMap((child) => filesUnder(`${name}/${child}`));
}

/** Of whole files and folders, tests apart. */
export function filesFingerprint(names: string[]): Fingerprint {
  const files = names.flatMap(filesUnder);
  return {
    files,
    hash: hashOf(versions, ...files.flatMap((file) => [file, readFileSync(path.join(ROOT, file))])),
  };
}

/** What was built while its source changed must not be cached under the earlier fingerprint. */
export function assertUnchanged({ files }: Fingerprint, since: number): void {
  const changed = files.find((file) => {
    const modifiedAt = statSync(path.join(ROOT, file), { throwIfNoEntry: false })?.mtimeMs ?? since;
    return modifiedAt >= since && modifiedAt <= Date.now();
  });
  if (changed) throw new StartError(`${changed} changed during the build. Start again.`);
}
