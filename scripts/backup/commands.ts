import { existsSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { readAccess } from '../../local/data-folder/data-folder';
import { StartError } from '../../local/start-error';
import type { BackendBuild } from '../build/backend';
import { dataFolderFrom, fromUsersFolder } from '../run/command';
import { markRestored } from '../run/first-start';
import { TARGET_FLAGS, withTarget } from '../target/target';
import { backUp } from './back-up';
import { checkArchive, restore } from './restore';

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
  if (!flags.aws && !readAccess(dataFolderFrom(flags.data))) {
    throw new StartError(
      `${dataFolderFrom(flags.data)} is no data folder. Name yours with --data.`,
    );
  }
  const { records, files } = await withTarget(flags, build, (target) => backUp(target, file));
  console.log(`Saved ${records} records and ${files} files to ${file}`);
}

export async function restoreCommand(build: Build): Promise<void> {
  const { flags, file } = readArguments('restore');
  const archive = await checkArchive(file);
  const { records, files } = await withTarget(flags, build, (target) => restore(target, archive));
  if (!flags.aws) markRestored(dataFolderFrom(flags.data));
  console.log(`Restored ${records} records and ${files} files from ${file}`);
}
