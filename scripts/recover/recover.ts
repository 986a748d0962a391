import { StartError } from '../../local/start-error';
import { MARK } from '../run/restore-mark';
import type { Target } from '../target/target';
import { describeLosses, keyOf } from './losses';
import { formatMoment } from './moment';
import { pastFiles } from './past-files';
import { pastRecords, readRecords } from './past-records';
import { saveEntries } from './save-entries';

/** Writes the archive of a past moment, and leaves the backend as it is. */
export async function recover(target: Target, wanted: Date, file: string) {
  const present = await readRecords(target);
  const { moment, records } = await pastRecords(target, wanted, present);
  if (records.some((record) => keyOf(record) === `${MARK.model}/${MARK.id}`))
    throw new StartError(`A restore was unfinished at ${formatMoment(moment)}. Name another time.`);
  await saveEntries(file, records, pastFiles(target, moment));
  return { moment, losses: describeLosses(present, records) };
}
