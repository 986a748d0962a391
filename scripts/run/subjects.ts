import { readdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../build/project';

/** The names of the files that lie directly in a folder of the project, its index and tests apart. */
export const subjectsIn = (folder: string): string[] =>
  readdirSync(path.join(ROOT, folder))
    .filter((file) => /^[\w-]+\.ts$/.test(file) && file !== 'index.ts')
    .map((file) => path.basename(file, '.ts'))
    .sort();

export function importSubjects<T>(
  folder: string,
  names = subjectsIn(folder),
): Promise<(T & { name: string })[]> {
  return Promise.all(
    names.map(async (name) => ({
      ...((await import(pathToFileURL(path.join(ROOT, folder, `${name}.ts`)).href)) as T),
      name,
    })),
  );
}
