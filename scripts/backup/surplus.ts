import { STANDARD_DATA_NEEDS } from '#amplify/functions/settings/standard-data-needs';
import type { Target } from '../target/target';
import { lineOf, type RecordEntry } from './archive';
import { filesOf, recordsOf } from './stores';

const { writes: standardModels = [], writesFiles: standardPrefixes = [] } = STANDARD_DATA_NEEDS;

const isHostsTip = ({ model, item }: RecordEntry) =>
  model.startsWith('Activity') && item.version?.N !== '0';
const isStandardRecord = (record: RecordEntry) =>
  standardModels.some((model) => model === record.model) && !isHostsTip(record);
const isStandardFile = (key: string) => standardPrefixes.some((prefix) => key.startsWith(prefix));

/**
 * What a backend holds beyond an archive: the standard data, which every new backend makes for
 * itself, and a description of the first thing that is not.
 */
export async function surplusOf(
  target: Target,
  archive: { records: RecordEntry[]; keys: Set<string> },
) {
  const archived = new Set(archive.records.map(lineOf));
  const records: RecordEntry[] = [];
  for await (const record of recordsOf(target).all()) {
    if (!archived.has(lineOf(record))) records.push(record);
  }
  const keys = (await filesOf(target).keys()).filter((key) => !archive.keys.has(key));
  const ownRecord = records.find((record) => !isStandardRecord(record));
  const ownFile = keys.find((key) => !isStandardFile(key));
  return {
    standard: { records: records.filter(isStandardRecord), keys: keys.filter(isStandardFile) },
    own: ownRecord ? `a record in ${ownRecord.model}` : ownFile && `the file ${ownFile}`,
  };
}
