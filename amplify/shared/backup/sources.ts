import { DynamoDB, paginateListTables, paginateScan } from '@aws-sdk/client-dynamodb';
import { paginateListObjectsV2, S3 } from '@aws-sdk/client-s3';
import { PASSING_FILES } from '../../storage/prefixes';
import type { FileEntry, RecordEntry } from './archive-format';

/** Where a backend keeps its data. */
export interface Source {
  /** Settings for any SDK client. */
  client: object;
  tableSuffix: string;
  bucketName: string;
}

/** They describe this backend's published site and its own backups, and would be false of any other. */
const NOT_ARCHIVED = ['Publication', 'Backup'];

/** A backend's tables, by model. */
export function archivedRecords({ client: settings, tableSuffix }: Source) {
  const client = new DynamoDB(settings);

  async function models(): Promise<string[]> {
    const names: string[] = [];
    for await (const { TableNames = [] } of paginateListTables({ client }, {}))
      names.push(...TableNames);
    return names
      .filter((name) => name.endsWith(tableSuffix))
      .map((name) => name.slice(0, -tableSuffix.length))
      .filter((model) => !NOT_ARCHIVED.includes(model));
  }

  async function* of(model: string): AsyncGenerator<RecordEntry> {
    const scan = { TableName: model + tableSuffix, ConsistentRead: true };
    for await (const { Items = [] } of paginateScan({ client }, scan))
      yield* Items.map((item) => ({ model, item }));
  }

  async function* all(): AsyncGenerator<RecordEntry> {
    for (const model of await models()) yield* of(model);
  }

  return { models, of, all };
}

export interface ListedFile {
  key: string;
  bytes: number;
}

/** A backend's files, by key. Uploads under way, exports and earlier archives are none of them. */
export function archivedFiles({ client: settings, bucketName: Bucket }: Source) {
  const client = new S3(settings);
  return {
    async list(): Promise<ListedFile[]> {
      const files: ListedFile[] = [];
      for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket }))
        files.push(...Contents.map(({ Key = '', Size = 0 }) => ({ key: Key, bytes: Size })));
      return files.filter(({ key }) => !key.startsWith(PASSING_FILES));
    },
    /** Nothing for a file that has been deleted since it was listed. */
    async read(key: string, VersionId?: string): Promise<FileEntry | undefined> {
      const object = await client
        .getObject({ Bucket, Key: key, VersionId })
        .catch((error: Error) => {
          if (error.name !== 'NoSuchKey') throw error;
        });
      if (!object) return undefined;
      const { Body, ContentType, CacheControl, ContentDisposition, Metadata } = object;
      const base64 = (await Body?.transformToString('base64')) ?? '';
      return { key, headers: { ContentType, CacheControl, ContentDisposition, Metadata }, base64 };
    },
  };
}
