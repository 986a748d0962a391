import { isDeepStrictEqual } from 'node:util';
import { StartError } from '../../local/start-error';
import { MARK } from '../run/restore-mark';
import type { Target } from '../target/target';
import { lineOf, writeArchive } from './archive';
import { filesOf, recordsOf } from './stores';

export interface Counts {
  records: number;
  files: number;
}

const MAX_READINGS = 6;

/** A scan is no snapshot: it could catch half of a booking. Two in a row that agree are one. */
async function settledRecords(target: Target): Promise<string[]> {
  let earlier: string[] | undefined;
  for (let reading = 0; reading < MAX_READINGS; reading += 1) {
    const lines: string[] = [];
    for await (const record of recordsOf(target).all()) {
      if (record.model === MARK.model && record.item.id?.S === MARK.id)
        throw new StartError(
          'A restore is unfinished, so this would be a backup of half the data.',
        );
      lines.push(lineOf(record));
    }
    if (isDeepStrictEqual(lines.sort(), earlier)) return lines;
    earlier = lines;
  }
  throw new StartError(
    'The records kept changing while they were read. Try again in a quiet minute.',
  );
}

export async function backUp(target: Target, file: string): Promise<Counts> {
  const records = await settledRecords(target);
  const files = filesOf(target);
  const counts = { records: records.length, files: 0 };

  async function* lines() {
    yield* records;
    for (const key of await files.keys()) {
      const entry = await files.read(key);
      if (!entry) continue;
      counts.files += 1;
      yield lineOf(entry);
    }
  }
  await writeArchive(file, lines());
  return counts;
}
