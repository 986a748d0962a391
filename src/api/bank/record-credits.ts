import { formatEuros } from '#domain/money/cents';
import { staff, type InputOf } from '../client';
import { useWrite } from '../use-write';

type Recording = InputOf<'recordBankCredit'>;

const record = (input: Recording) =>
  staff.call((client) => client.mutations.recordBankCredit({ input }));

export const useRecordCredit = () => useWrite(record);

/** In their order, and no further than the first failure: a later one may build on it. */
export const useRecordCredits = (onProgress: (done: number) => void) =>
  useWrite(async (recordings: readonly Recording[]) => {
    let added = 0;
    for (const [done, recording] of recordings.entries()) {
      onProgress(done);
      const { isNew } = await record(recording).catch((cause: Error) => {
        const named = [formatEuros(recording.amount), recording.payer]
          .filter(Boolean)
          .join(' von ');
        throw new Error(`${named}: ${cause.message}`, { cause });
      });
      if (isNew) added += 1;
    }
    return added;
  });
