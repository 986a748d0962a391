import { existsSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { lineOf, type RecordEntry } from '#amplify/shared/backup/archive-format';
import { invoiceCounter } from '#amplify/shared/invoices/invoice-keys';
import { StartError } from '../../local/start-error';
import { readArchive } from '../backup/archive';
import { requireKnownModels, type CheckedArchive } from '../backup/restore';
import { resumeParked } from '../backup/resume-parked';
import { filesOf, recordsOf } from '../backup/stores';
import { MARK, restoreMarkOf } from '../run/restore-mark';
import type { Target } from '../target/target';
import { describeLosses, keyOf } from './losses';
import { readRecords } from './past-records';
import { saveEntries } from './save-entries';

/** Work that began before the mark goes on. On AWS, receiving a mail may take this long. */
const RUNNING_WORK_MS = { aws: 120_000, local: 1000 };
const MOST_PASSES = 4;

/** The mark, and what has arrived under it, belong to neither state. */
const isPassing = (record: RecordEntry) =>
  record.model === 'ParkedWork' || keyOf(record) === `${MARK.model}/${MARK.id}`;

const presentOf = async (target: Target) =>
  (await readRecords(target)).filter((record) => !isPassing(record));

async function* presentFiles(target: Target) {
  const files = filesOf(target);
  for (const key of await files.keys()) {
    const file = await files.read(key);
    if (file) yield file;
  }
}

const countsInvoices = ({ model, item: { id } }: RecordEntry) =>
  model === 'Counter' && id?.S === invoiceCounter(Number(id?.S?.slice(-4)));

/** An invoice that has gone out keeps its number for ever, so its year's counter is never turned back. */
function wantedRecords(archived: RecordEntry[], present: RecordEntry[]): Map<string, RecordEntry> {
  const wanted = new Map(archived.map((record) => [keyOf(record), record]));
  const count = (record?: RecordEntry) => Number(record?.item.value?.N ?? 0);
  for (const record of present.filter(countsInvoices)) {
    const key = keyOf(record);
    if (count(record) > count(wanted.get(key))) wanted.set(key, record);
  }
  return wanted;
}

/** Writes what differs, and says whether anything did. */
async function alignRecords(target: Target, archived: RecordEntry[]): Promise<boolean> {
  const all = await readRecords(target);
  const wanted = wantedRecords(archived, all);
  const stored = new Set(all.map(lineOf));
  const surplus = all.filter((record) => !isPassing(record) && !wanted.has(keyOf(record)));
  const missing = [...wanted.values()].filter((record) => !stored.has(lineOf(record)));
  const records = recordsOf(target);
  for (const model of new Set([...surplus, ...missing].map((record) => record.model))) {
    const itemsIn = (entries: RecordEntry[]) =>
      entries.filter((entry) => entry.model === model).map(({ item }) => item);
    await records.write(model, [
      ...itemsIn(surplus).map(({ id }) => ({ DeleteRequest: { Key: id && { id } } })),
      ...itemsIn(missing).map((Item) => ({ PutRequest: { Item } })),
    ]);
  }
  return surplus.length + missing.length > 0;
}

async function align(target: Target, archive: CheckedArchive): Promise<void> {
  const files = filesOf(target);
  // Files first and last, so that no record ever points at a missing one.
  for await (const entry of readArchive(archive.mark.archiveFile)) {
    if ('key' in entry) await files.write(entry);
  }
  // Until a reading finds no difference, since a schedule may have been running all along.
  for (let passes = 1; await alignRecords(target, archive.records); passes += 1) {
    if (passes === MOST_PASSES)
      throw new StartError('The records keep changing. Repeat the command.');
  }
  for (const key of await files.keys()) if (!archive.keys.has(key)) await files.remove(key);
}

/**
 * Puts an archive in place of whatever a backend holds, after saving that to `newFile`. The mark
 * remembers this name, so that a repeat after an interruption does not save half of each.
 */
export async function replace(target: Target, archive: CheckedArchive, newFile: string) {
  await requireKnownModels(target, archive);
  const mark = restoreMarkOf(target);
  const unfinished = await mark.read();
  if (unfinished && unfinished.archiveChecksum !== archive.mark.archiveChecksum)
    throw new StartError(
      `The restore of ${unfinished.archiveFile} is unfinished. Repeat that first.`,
    );
  const savedTo = unfinished?.savedTo ?? newFile;
  await mark.set({ ...archive.mark, savedTo });
  if (!existsSync(savedTo)) {
    await delay(RUNNING_WORK_MS[target.userPoolEndpoint ? 'local' : 'aws']);
    await saveEntries(savedTo, await presentOf(target), presentFiles(target));
  }
  await align(target, archive);
  await mark.clear();
  await resumeParked(target);

  const saved: RecordEntry[] = [];
  for await (const entry of readArchive(savedTo)) if ('model' in entry) saved.push(entry);
  return { savedTo, losses: describeLosses(saved, archive.records) };
}
