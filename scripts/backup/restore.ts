import { createHash } from 'node:crypto';
import { StartError } from '../../local/start-error';
import { restoreMarkOf, type RestoreMark } from '../run/restore-mark';
import type { Target } from '../target/target';
import { lineOf, readArchive, type RecordEntry } from './archive';
import type { Counts } from './back-up';
import { withSecretsHidden } from './hide-secrets';
import { resumeParked } from './resume-parked';
import { filesOf, recordsOf } from './stores';
import { surplusOf } from './surplus';

/** An archive that has been read to its end and found whole. */
export interface CheckedArchive {
  mark: RestoreMark;
  records: RecordEntry[];
  keys: Set<string>;
}

export async function checkArchive(file: string): Promise<CheckedArchive> {
  const [records, keys, checksum] = [[] as RecordEntry[], new Set<string>(), createHash('sha256')];
  for await (const entry of readArchive(file)) {
    checksum.update(lineOf(entry));
    if ('model' in entry) records.push(entry);
    else keys.add(entry.key);
  }
  const mark = { archiveFile: file, archiveChecksum: checksum.digest('hex') };
  return { mark, records: withSecretsHidden(records), keys };
}

export async function requireKnownModels(target: Target, archive: CheckedArchive): Promise<void> {
  const models = await recordsOf(target).models();
  const unknown = archive.records.find(({ model }) => !models.includes(model));
  if (unknown) {
    throw new StartError(
      `This release has no ${unknown.model} records. Update to restore the archive.`,
    );
  }
}

async function requireFit(target: Target, archive: CheckedArchive): Promise<void> {
  await requireKnownModels(target, archive);
  const unfinished = await restoreMarkOf(target).read();
  if (unfinished?.savedTo)
    throw new StartError(`recover --apply ${unfinished.archiveFile} is unfinished. Repeat that.`);
  // The backend was empty when the mark was set. What has arrived since stays, and is in nobody's way.
  if (unfinished?.archiveChecksum === archive.mark.archiveChecksum) return;
  if (unfinished) {
    throw new StartError(
      `The backend holds a part of another archive, ${unfinished.archiveFile}. Repeat that restore, or restore into a new backend.`,
    );
  }
  const { own } = await surplusOf(target, archive);
  if (own) {
    throw new StartError(
      `The backend is not empty: it has ${own} that the archive lacks. Restore into a new one.`,
    );
  }
}

async function write(target: Target, archive: CheckedArchive): Promise<void> {
  const [records, files] = [recordsOf(target), filesOf(target)];
  const { standard } = await surplusOf(target, archive);
  for (const key of standard.keys) await files.remove(key);
  // Files first, so that no record ever points at a missing one.
  for await (const entry of readArchive(archive.mark.archiveFile)) {
    if ('key' in entry) await files.write(entry);
  }
  for (const model of await records.models()) {
    const itemsIn = (entries: RecordEntry[]) =>
      entries.filter((entry) => entry.model === model).map(({ item }) => item);
    await records.write(
      model,
      itemsIn(standard.records).map(({ id }) => ({ DeleteRequest: { Key: id && { id } } })),
    );
    await records.write(
      model,
      itemsIn(archive.records).map((Item) => ({ PutRequest: { Item } })),
    );
  }
}

/**
 * Makes an empty backend equal to the archive. Nothing is written before every check has passed.
 * The mark is the first write and its removal the last, so a failure anywhere leaves it standing.
 */
export async function restore(target: Target, archive: CheckedArchive): Promise<Counts> {
  await requireFit(target, archive);
  const mark = restoreMarkOf(target);
  await mark.set(archive.mark);
  await write(target, archive);
  await mark.clear();
  await resumeParked(target);
  return { records: archive.records.length, files: archive.keys.size };
}
