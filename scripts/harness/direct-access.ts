import type { Connection } from '../../local/control/connection';

type Row = Record<string, unknown>;

const BATCH_SIZE = 25;

/** A table by its model's name, past the API and its rules. */
export function tableOf({ aws, tables }: Connection, model: string) {
  const TableName = tables.find((name) => name.split('-')[0] === model);
  if (!TableName) throw new Error(`There is no table for ${model}.`);

  async function open() {
    const [{ DynamoDBClient }, sdk] = await Promise.all([
      import('@aws-sdk/client-dynamodb'),
      import('@aws-sdk/lib-dynamodb'),
    ]);
    const options = { marshallOptions: { removeUndefinedValues: true } };
    return { sdk, client: sdk.DynamoDBDocument.from(new DynamoDBClient(aws), options) };
  }

  return {
    name: TableName,
    async all(): Promise<Row[]> {
      const { sdk, client } = await open();
      const rows: Row[] = [];
      for await (const { Items = [] } of sdk.paginateScan({ client }, { TableName }))
        rows.push(...Items);
      return rows;
    },
    async get(Key: Row): Promise<Row | undefined> {
      return (await (await open()).client.get({ TableName, Key })).Item;
    },
    /** Adds the type name and the two times that the API expects of every row. */
    async put(rows: Row | Row[]): Promise<void> {
      const { client } = await open();
      const now = new Date().toISOString();
      const requests = [rows].flat().map((row) => ({
        PutRequest: { Item: { __typename: model, createdAt: now, updatedAt: now, ...row } },
      }));
      while (requests.length > 0) {
        await client.batchWrite({ RequestItems: { [TableName]: requests.splice(0, BATCH_SIZE) } });
      }
    },
    async remove(Key: Row): Promise<void> {
      await (await open()).client.delete({ TableName, Key });
    },
  };
}

/** A bucket by part of its name, past the functions. Without one, the bucket of the site's files. */
export function bucketOf({ aws, buckets }: Connection, part = 'filesbucket') {
  const Bucket = buckets.find((name) => name.includes(part.toLowerCase()));
  if (!Bucket) throw new Error(`No bucket is named like ${part}. There are: ${buckets.join(', ')}`);

  async function open() {
    const sdk = await import('@aws-sdk/client-s3');
    return { sdk, client: new sdk.S3(aws) };
  }

  return {
    name: Bucket,
    async keys(Prefix = ''): Promise<string[]> {
      const { sdk, client } = await open();
      const keys: string[] = [];
      for await (const { Contents = [] } of sdk.paginateListObjectsV2(
        { client },
        { Bucket, Prefix },
      )) {
        keys.push(...Contents.map(({ Key = '' }) => Key));
      }
      return keys;
    },
    async get(Key: string): Promise<Buffer> {
      const { Body } = await (await open()).client.getObject({ Bucket, Key });
      return Buffer.from((await Body?.transformToByteArray()) ?? []);
    },
    async put(Key: string, Body: Buffer | string, ContentType?: string): Promise<void> {
      await (
        await open()
      ).client.putObject({
        Bucket,
        Key,
        Body,
        ContentType,
        ContentLength: Buffer.byteLength(Body),
      });
    },
    async remove(Key: string): Promise<void> {
      await (await open()).client.deleteObject({ Bucket, Key });
    },
  };
}
