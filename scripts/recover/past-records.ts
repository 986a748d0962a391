import { DynamoDB, waitUntilTableExists, waitUntilTableNotExists } from '@aws-sdk/client-dynamodb';
import type { RecordEntry } from '#amplify/shared/backup/archive-format';
import { inBatches } from '#amplify/shared/in-batches';
import { StartError } from '../../local/start-error';
import { recordsOf } from '../backup/stores';
import type { Target } from '../target/target';
import { formatMoment, quietMoment } from './moment';

const COPY = '-recovered';
/** An account may run 50 restores at once. */
const AT_ONCE = 40;
const WAITING = { maxWaitTime: 6 * 3600, minDelay: 5, maxDelay: 30 };
const MOST_TRIES = 4;

export async function readRecords(target: Target): Promise<RecordEntry[]> {
  const records: RecordEntry[] = [];
  for await (const record of recordsOf(target).all()) records.push(record);
  return records;
}

const outOfReach = (moment: Date) =>
  new StartError(
    `The tables cannot be turned back to ${formatMoment(moment)}. A branch keeps from 35 days ago until 5 minutes ago, a sandbox nothing, and the local backend the time since its start.`,
  );

/** DynamoDB restores only into new tables. These are they, named like the real ones but for their end. */
function copiesOf(target: Target) {
  const client = new DynamoDB(target.client);
  const copies = { ...target, tableSuffix: target.tableSuffix + COPY };
  const isReady = (TableName: string) =>
    waitUntilTableExists({ client, ...WAITING }, { TableName });

  /** False for a table that a later deploy has added, and that therefore held nothing. */
  async function copy(model: string, moment: Date): Promise<boolean> {
    const [SourceTableName, TargetTableName] = [
      model + target.tableSuffix,
      model + copies.tableSuffix,
    ];
    const { Table } = await client.describeTable({ TableName: SourceTableName });
    if (Table?.CreationDateTime && Table.CreationDateTime > moment) return false;
    await client
      .restoreTableToPointInTime({
        SourceTableName,
        TargetTableName,
        RestoreDateTime: moment,
        GlobalSecondaryIndexOverride: [],
      })
      .catch((error: Error) => {
        throw /^(InvalidRestoreTime|PointInTimeRecoveryUnavailable)/.test(error.name)
          ? outOfReach(moment)
          : error;
      });
    await isReady(TargetTableName);
    return true;
  }

  return {
    async make(moment: Date): Promise<void> {
      let isAnyCopied = false;
      for (const models of inBatches(await recordsOf(target).models(), AT_ONCE)) {
        // All are waited for, so that none appears after the others have been removed.
        for (const result of await Promise.allSettled(models.map((model) => copy(model, moment)))) {
          if (result.status === 'rejected') throw result.reason;
          isAnyCopied ||= result.value;
        }
      }
      if (!isAnyCopied) throw outOfReach(moment);
    },
    read: () => readRecords(copies),
    async remove(): Promise<void> {
      const names = (await recordsOf(copies).models()).map((model) => model + copies.tableSuffix);
      for (const TableName of names) {
        const { Table } = await client.describeTable({ TableName });
        if (Table?.TableStatus === 'DELETING') continue;
        if (Table?.TableStatus !== 'ACTIVE') await isReady(TableName);
        await client.deleteTable({ TableName });
      }
      for (const TableName of names)
        await waitUntilTableNotExists({ client, ...WAITING }, { TableName });
    },
  };
}

/** All records as they were at the last quiet moment up to `wanted`. No copy is left behind. */
export async function pastRecords(target: Target, wanted: Date, present: RecordEntry[]) {
  const copies = copiesOf(target);
  // An interrupted run may have left some.
  await copies.remove();
  const known = [...present];
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    const moment = quietMoment(wanted, known);
    const records = await copies.make(moment).then(copies.read).finally(copies.remove);
    // A write that has since been overwritten shows only in the copies.
    if (quietMoment(moment, records) >= moment) return { moment, records };
    for (const record of records) known.push(record);
  }
  throw new StartError(
    `Too much was being written at ${formatMoment(wanted)}. Name an earlier time.`,
  );
}
