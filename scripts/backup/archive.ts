import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  NewerArchive,
  unpackArchive,
  type ArchiveEntry,
} from '#amplify/shared/backup/archive-format';
import { StartError } from '../../local/start-error';

export { lineOf, type FileEntry, type RecordEntry } from '#amplify/shared/backup/archive-format';

/** The file appears only once it is whole. */
export async function writeArchive(file: string, archive: Readable): Promise<void> {
  const draft = `${file}.part`;
  try {
    await pipeline(archive, createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Damage shows at the end at the latest, so read an archive through before acting on it. */
export async function* readArchive(file: string): AsyncGenerator<ArchiveEntry> {
  try {
    yield* unpackArchive(createReadStream(file));
  } catch (error) {
    if (error instanceof NewerArchive)
      throw new StartError(`${file} is from a newer release. Update to restore it.`);
    const { code, message } = error as NodeJS.ErrnoException;
    throw new StartError(
      code === 'ENOENT'
        ? `${file} does not exist.`
        : `${file} is damaged or no backup: ${message}.`,
    );
  }
}
