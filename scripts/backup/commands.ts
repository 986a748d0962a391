import { existsSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { prepareDataFolder, readAccess } from '../../local/data-folder/data-folder';
import { StartError } from '../../local/start-error';
import type { BackendBuild } from '../build/backend';
import { dataFolderFrom, fromUsersFolder } from '../run/command';
import { noteFirstStart } from '../run/first-start-record';
import { requireRestored } from '../target/require-restored';
import { requireDataFolder, TARGET_FLAGS, withTarget } from '../target/target';
import { backUp } from './back-up';
import { checkArchive, restore, type CheckedArchive } from './restore';

type Build = () => Promise<BackendBuild>;

function readArguments(name: string, fallback?: string) {
  const { values: flags, positionals } = parseArgs({
    options: TARGET_FLAGS,
    allowPositionals: true,
  });
  const [file = fallback, ...more] = positionals;
  if (!file || more.length > 0)
    throw new StartError(`Usage: ${name} ARCHIVE [--data DIR | --aws OUTPUTS_FILE]`);
  return { flags, file: fromUsersFolder(file) };
}

export async function backupCommand(build: Build): Promise<void> {
  const stamp = new Date().toISOString().slice(0, 19).replaceAll(':', '');
  const { flags, file } = readArguments('backup', `luettje-koje-${stamp}.backup.gz`);
  if (existsSync(file)) throw new StartError(`${file} exists already. Choose another name.`);
  if (!existsSync(path.dirname(file)))
    throw new StartError(`The folder ${path.dirname(file)} does not exist.`);
  requireDataFolder(flags);
  const { records, files } = await withTarget(flags, build, async (target) => {
    await requireRestored(target, flags);
    return backUp(target, file);
  });
  console.log(`Saved ${records} records and ${files} files to ${file}`);
}

/** A new folder says from its first file on that it is being restored, before it has any table. */
async function notedIn<T>(
  folder: string,
  { mark }: CheckedArchive,
  run: () => Promise<T>,
): Promise<T> {
  const isNew = !readAccess(folder);
  prepareDataFolder(folder);
  noteFirstStart(folder, { restored: true, ...(isNew && { restoreBegun: mark }) });
  const result = await run();
  noteFirstStart(folder, { restoreBegun: undefined });
  return result;
}

export async function restoreCommand(build: Build): Promise<void> {
  const { flags, file } = readArguments('restore');
  const archive = await checkArchive(file);
  const run = () => withTarget(flags, build, (target) => restore(target, archive));
  const { records, files } = await (flags.aws
    ? run()
    : notedIn(dataFolderFrom(flags.data), archive, run));
  console.log(`Restored ${records} records and ${files} files from ${file}`);
}
