import { STANDARD_DATA_NEEDS } from '#amplify/functions/settings/standard-data-needs';
import { StartError } from '../../local/start-error';
import type { Target } from '../target/target';
import { lineOf, readArchive, type RecordEntry } from './archive';
import type { Counts } from './back-up';
import { filesOf, recordsOf } from './stores';

/** An archive that has been read to its end and found whole. */
export interface CheckedArchive {
  file: string;
  records: RecordEntry[];
  keys: Set<string>;
}

export async function checkArchive(file: string): Promise<CheckedArchive> {
  const archive: CheckedArchive = { file, records: [], keys: new Set() };
  for await (const entry of readArchive(file)) {
    if ('model' in entry) archive.records.push(entry);
    else archive.keys.add(entry.key);
  }
  return archive;
}

const { writes: standardModels = [], writesFiles: standardPrefixes = [] } = STANDARD_DATA_NEEDS;

const notEmpty = (what: string) =>
  new StartError(
    `The backend is not empty: it has ${what} that the archive lacks. Restore into a new one.`,
  );

/**
 * What the backend holds beyond the archive. That may only be the standard data, which every new
 * backend makes for itself. What it shares with the archive stems from an interrupted restore.
 */
async function surplusOf(target: Target, archive: CheckedArchive) {
  const archived = new Set(archive.records.map(lineOf));
  const records: RecordEntry[] = [];
  for await (const record of recordsOf(target).all()) {
    if (archived.has(lineOf(record))) continue;
    if (!standardModels.some((model) => model === record.model))
      throw notEmpty(`a record in ${record.model}`);
    records.push(record);
  }
  const keys = (await filesOf(target).keys()).filter((key) => !archive.keys.has(key));
  const foreign = keys.find((key) => !standardPrefixes.some((prefix) => key.startsWith(prefix)));
  if (foreign) throw notEmpty(`the file ${foreign}`);
  return { records, keys };
}

/** Makes an empty backend equal to the archive. It writes nothing before every check has passed. */
export async function restore(target: Target, archive: CheckedArchive): Promise<Counts> {
  const [records, files] = [recordsOf(target), filesOf(target)];
  const models = await records.models();
  const unknown = archive.records.find(({ model }) => !models.includes(model));
  if (unknown)
    throw new StartError(
      `This release has no ${unknown.model} records. Update to restore the archive.`,
    );
  const surplus = await surplusOf(target, archive);

  for (const key of surplus.keys) await files.remove(key);
  // Files first, so that no record ever points at a missing one.
  for await (const entry of readArchive(archive.file)) if ('key' in entry) await files.write(entry);
  for (const model of models) {
    const itemsIn = (entries: RecordEntry[]) =>
      entries.filter((entry) => entry.model === model).map(({ item }) => item);
    await records.write(
      model,
      itemsIn(surplus.records).map(({ id }) => ({ DeleteRequest: { Key: id && { id } } })),
    );
    await records.write(
      model,
      itemsIn(archive.records).map((Item) => ({ PutRequest: { Item } })),
    );
  }
  return { records: archive.records.length, files: archive.keys.size };
}
