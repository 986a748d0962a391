import { archiveOf, HalfRestored, NeverQuiet } from '#amplify/shared/backup/archive-of';
import { StartError } from '../../local/start-error';
import type { Target } from '../target/target';
import { writeArchive } from './archive';

export interface Counts {
  records: number;
  files: number;
}

export async function backUp(target: Target, file: string): Promise<Counts> {
  const { stream, progress } = archiveOf(target);
  await writeArchive(file, stream).catch((error: unknown) => {
    const isExpected = error instanceof HalfRestored || error instanceof NeverQuiet;
    throw isExpected ? new StartError(error.message) : error;
  });
  return { records: progress.records, files: progress.files };
}
