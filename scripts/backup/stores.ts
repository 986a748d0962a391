import { setTimeout as delay } from 'node:timers/promises';
import { DynamoDB, type WriteRequest } from '@aws-sdk/client-dynamodb';
import { S3 } from '@aws-sdk/client-s3';
import { archivedFiles, archivedRecords } from '#amplify/shared/backup/sources';
import type { Target } from '../target/target';
import type { FileEntry } from './archive';

const BATCH_SIZE = 25;
const THROTTLED_PAUSE_MS = 500;

/** A backend's tables, by model. */
export function recordsOf(target: Target) {
  const client = new DynamoDB(target.client);
  return {
    ...archivedRecords(target),
    async write(model: string, requests: WriteRequest[]): Promise<void> {
      const table = model + target.tableSuffix;
      const waiting = [...requests];
      while (waiting.length > 0) {
        const { UnprocessedItems } = await client.batchWriteItem({
          RequestItems: { [table]: waiting.splice(-BATCH_SIZE) },
        });
        const throttled = UnprocessedItems?.[table] ?? [];
        waiting.push(...throttled);
        if (throttled.length > 0) await delay(THROTTLED_PAUSE_MS);
      }
    },
  };
}

/** A backend's files, by key. */
export function filesOf(target: Target) {
  const [client, Bucket] = [new S3(target.client), target.bucketName];
  const { list, read } = archivedFiles(target);
  return {
    read,
    keys: async (): Promise<string[]> => (await list()).map(({ key }) => key),
    async write({ key, headers, base64 }: FileEntry): Promise<void> {
      const Body = Buffer.from(base64, 'base64');
      await client.putObject({ ...headers, Bucket, Key: key, Body, ContentLength: Body.length });
    },
    remove: (key: string) => client.deleteObject({ Bucket, Key: key }),
  };
}
