import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import {
  BatchGetCommand,
  DynamoDBDocumentClient,
  GetCommand,
  paginateQuery,
  paginateScan,
  UpdateCommand,
} from '@aws-sdk/lib-dynamodb';
import type { ModelName, Row } from '../data/rows';
import { inBatches } from './in-batches';
import { environment } from './environment';
import { TIME_OUTS } from './time-outs';

// By default the SDK waits for ever. A call that has timed out is one that it repeats.
const client = new DynamoDBClient({
  maxAttempts: 4,
  requestHandler: { requestTimeout: TIME_OUTS.tableMs, throwOnRequestTimeout: true },
});

export const documents = DynamoDBDocumentClient.from(client, {
  marshallOptions: { removeUndefinedValues: true },
});

export const tableName = (model: ModelName): string => `${model}${environment('TABLE_SUFFIX')}`;

export async function getRow<Model extends ModelName>(
  model: Model,
  id: string,
): Promise<Row<Model> | undefined> {
  // DynamoDB rejects such a key, yet all it means to the caller is "not found".
  if (!id || Buffer.byteLength(id) > 2048) return undefined;
  const command = new GetCommand({
    TableName: tableName(model),
    Key: { id },
    ConsistentRead: true,
  });
  return (await documents.send(command)).Item as Row<Model> | undefined;
}

/** The rows that exist, in the order of `ids`. */
export async function getRows<Model extends ModelName>(
  model: Model,
  ids: readonly string[],
): Promise<Row<Model>[]> {
  const table = tableName(model);
  const wanted = [...new Set(ids)];
  const found = new Map<unknown, Row<Model>>();
  for (const batch of inBatches(wanted, 100)) {
    let Keys: Record<string, unknown>[] | undefined = batch.map((id) => ({ id }));
    while (Keys?.length) {
      const request: BatchGetCommand = new BatchGetCommand({
        RequestItems: { [table]: { Keys, ConsistentRead: true } },
      });
      const { Responses, UnprocessedKeys } = await documents.send(request);
      for (const item of Responses?.[table] ?? []) found.set(item.id, item as Row<Model>);
      Keys = UnprocessedKeys?.[table]?.Keys;
    }
  }
  return wanted.flatMap((id) => found.get(id) ?? []);
}

/** A whole table. Only for those that stay small, such as tariffs and settings. */
export async function allRows<Model extends ModelName>(model: Model): Promise<Row<Model>[]> {
  const rows: Row<Model>[] = [];
  const scan = { TableName: tableName(model), ConsistentRead: true };
  for await (const page of paginateScan({ client: documents }, scan)) {
    rows.push(...((page.Items ?? []) as Row<Model>[]));
  }
  return rows;
}

interface IndexQuery<Model extends ModelName> {
  index: string;
  key: [field: keyof Row<Model> & string, value: string];
  /** Both ends included. */
  between?: [field: keyof Row<Model> & string, from: string, to: string];
  descending?: boolean;
  /** Only the first so many. */
  limit?: number;
}

/** Every match of an index, which may lag: never decide uniqueness or a sum by it. */
export async function queryRows<Model extends ModelName>(
  model: Model,
  { index, key, between, descending, limit }: IndexQuery<Model>,
): Promise<Row<Model>[]> {
  const query = {
    TableName: tableName(model),
    IndexName: index,
    ScanIndexForward: !descending,
    Limit: limit,
    KeyConditionExpression: between ? '#key = :key AND #sort BETWEEN :from AND :to' : '#key = :key',
    ExpressionAttributeNames: { '#key': key[0], ...(between && { '#sort': between[0] }) },
    ExpressionAttributeValues: {
      ':key': key[1],
      ...(between && { ':from': between[1], ':to': between[2] }),
    },
  };
  const rows: Row<Model>[] = [];
  for await (const page of paginateQuery({ client: documents }, query)) {
    rows.push(...((page.Items ?? []) as Row<Model>[]));
    if (limit && rows.length >= limit) break;
  }
  return rows.slice(0, limit);
}

/** Counts an event without a transaction, so that a crowd never conflicts. Gives the new count. */
export async function countUp(id: string, purgeAt: Date): Promise<number> {
  const { Attributes } = await documents.send(
    new UpdateCommand({
      TableName: tableName('Counter'),
      Key: { id },
      UpdateExpression: 'ADD #value :one SET purgeAt = :purgeAt',
      ExpressionAttributeNames: { '#value': 'value' },
      ExpressionAttributeValues: { ':one': 1, ':purgeAt': Math.ceil(purgeAt.getTime() / 1000) },
      ReturnValues: 'UPDATED_NEW',
    }),
  );
  return Number(Attributes?.value);
}
