import {
  lineOf,
  packArchive,
  type FileEntry,
  type RecordEntry,
} from '#amplify/shared/backup/archive-format';
import { writeArchive } from '../backup/archive';

/** Writes the archive that a backup of just these records and files would. */
export function saveEntries(
  file: string,
  records: RecordEntry[],
  files: AsyncIterable<FileEntry>,
): Promise<void> {
  async function* lines() {
    yield* records.map(lineOf).sort();
    for await (const entry of files) yield lineOf(entry);
  }
  return writeArchive(file, packArchive(lines()));
}
