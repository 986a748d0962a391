import { setTimeout as delay } from 'node:timers/promises';
import {
  DynamoDB,
  paginateListTables,
  paginateScan,
  type WriteRequest,
} from '@aws-sdk/client-dynamodb';
import { paginateListObjectsV2, S3 } from '@aws-sdk/client-s3';
import type { Target } from '../target/target';
import type { FileEntry, RecordEntry } from './archive';

const BATCH_SIZE = 25;
const THROTTLED_PAUSE_MS = 500;
/** It describes the site that this backend has published, and would be false of any other. */
const NOT_ARCHIVED = 'Publication';

/** A backend's tables, by model. */
export function recordsOf({ client: settings, tableSuffix }: Target) {
  const client = new DynamoDB(settings);

  async function models(): Promise<string[]> {
    const names: string[] = [];
    for await (const { TableNames = [] } of paginateListTables({ client }, {}))
      names.push(...TableNames);
    return names
      .filter((name) => name.endsWith(tableSuffix))
      .map((name) => name.slice(0, -tableSuffix.length))
      .filter((model) => model !== NOT_ARCHIVED);
  }

  async function* of(model: string): AsyncGenerator<RecordEntry> {
    const scan = { TableName: model + tableSuffix, ConsistentRead: true };
    for await (const { Items = [] } of paginateScan({ client }, scan))
      yield* Items.map((item) => ({ model, item }));
  }

  return {
    models,
    of,
    async *all(): AsyncGenerator<RecordEntry> {
      for (const model of await models()) yield* of(model);
    },
    async write(model: string, requests: WriteRequest[]): Promise<void> {
      const table = model + tableSuffix;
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
export function filesOf({ client: settings, bucketName: Bucket }: Target) {
  const client = new S3(settings);
  return {
    async keys(): Promise<string[]> {
      const keys: string[] = [];
      for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket })) {
        keys.push(...Contents.map(({ Key = '' }) => Key));
      }
      return keys;
    },
    /** Nothing for a file that has been deleted since it was listed. */
    async read(key: string): Promise<FileEntry | undefined> {
      const object = await client.getObject({ Bucket, Key: key }).catch((error: Error) => {
        if (error.name !== 'NoSuchKey') throw error;
      });
      if (!object) return undefined;
      const { Body, ContentType, CacheControl, ContentDisposition, Metadata } = object;
      const base64 = (await Body?.transformToString('base64')) ?? '';
      return { key, headers: { ContentType, CacheControl, ContentDisposition, Metadata }, base64 };
    },
    async write({ key, headers, base64 }: FileEntry): Promise<void> {
      const Body = Buffer.from(base64, 'base64');
      await client.putObject({ ...headers, Bucket, Key: key, Body, ContentLength: Body.length });
    },
    remove: (key: string) => client.deleteObject({ Bucket, Key: key }),
  };
}
