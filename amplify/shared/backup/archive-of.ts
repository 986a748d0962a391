import { isDeepStrictEqual } from 'node:util';
import { sum } from '#domain/money/cents';
import { UPKEEP } from '#domain/upkeep/upkeep';
import { inLoads } from '#domain/in-loads';
import { lineOf, packArchive } from './archive-format';
import { archivedFiles, archivedRecords, type Source } from './sources';

const MAX_READINGS = 6;
/** Read at once. One by one, ten thousand photos would spend minutes on waiting alone. */
const LOAD = { count: 16, bytes: 16 * 1024 * 1024 };

export class HalfRestored extends Error {
  override readonly message =
    'A restore is unfinished, so this would be a backup of half the data.';
}

export class NeverQuiet extends Error {
  override readonly message =
    'The records kept changing while they were read. Try again in a quiet minute.';
}

/** A scan is no snapshot: it could catch half of a booking. Two in a row that agree are one. */
async function settledRecords(source: Source): Promise<string[]> {
  const records = archivedRecords(source);
  let earlier: string[] | undefined;
  for (let reading = 0; reading < MAX_READINGS; reading += 1) {
    const lines: string[] = [];
    for await (const record of records.all()) {
      if (record.model === 'Upkeep' && record.item.id?.S === UPKEEP.restore)
        throw new HalfRestored();
      lines.push(lineOf(record));
    }
    if (isDeepStrictEqual(lines.sort(), earlier)) return lines;
    earlier = lines;
  }
  throw new NeverQuiet();
}

/** A backend's archive as a stream, and its `progress`, which grows as the stream is read. */
export function archiveOf(source: Source, signal?: AbortSignal) {
  const progress = { records: 0, files: 0, percent: 0 };

  async function* lines() {
    const records = await settledRecords(source);
    progress.records = records.length;
    yield* records.splice(0);

    const files = archivedFiles(source);
    const listed = await files.list();
    const totalBytes = sum(listed.map(({ bytes }) => bytes));
    let readBytes = 0;
    for (const load of inLoads(listed, ({ bytes }) => bytes, LOAD)) {
      signal?.throwIfAborted();
      for (const entry of await Promise.all(load.map(({ key }) => files.read(key)))) {
        if (!entry) continue;
        progress.files += 1;
        yield lineOf(entry);
      }
      readBytes += sum(load.map(({ bytes }) => bytes));
      progress.percent = Math.floor((100 * readBytes) / Math.max(1, totalBytes));
    }
  }
  return { stream: packArchive(lines()), progress };
}
