import { unmarshall } from '@aws-sdk/util-dynamodb';
import type { Item } from '../dynamodb/dynalite';
import type { Expression } from './filter-expression';

/** What a resolver's request template asks of a table. */
export interface TableRequest {
  operation: string;
  key?: Item;
  attributeValues?: Item;
  condition?: Partial<Expression>;
  update?: Partial<Expression>;
  query?: Partial<Expression>;
  filter?: Partial<Expression>;
  index?: string;
  limit?: number;
  nextToken?: string;
  scanIndexForward?: boolean;
}

interface Output {
  Item?: Item;
  Attributes?: Item;
  Items?: Item[];
  ScannedCount?: number;
  LastEvaluatedKey?: Item;
}

export type TableCall = (operation: string, input: object) => Promise<Output>;

function inputOf(request: TableRequest) {
  const { condition, update, query, filter, nextToken } = request;
  const merged = (part: 'expressionNames' | 'expressionValues') => {
    const entries = [condition, update, query, filter].flatMap((given) =>
      Object.entries<unknown>(given?.[part] ?? {}),
    );
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  return {
    Key: request.key,
    ConditionExpression: condition?.expression,
    UpdateExpression: update?.expression,
    KeyConditionExpression: query?.expression,
    FilterExpression: filter?.expression,
    ExpressionAttributeNames: merged('expressionNames'),
    ExpressionAttributeValues: merged('expressionValues'),
    IndexName: request.index,
    Limit: request.limit,
    ScanIndexForward: request.scanIndexForward,
    ExclusiveStartKey: nextToken
      ? (JSON.parse(Buffer.from(nextToken, 'base64').toString()) as Item)
      : undefined,
  };
}

const plain = (item?: Item): unknown => (item ? unmarshall(item) : null);

/** AppSync's DynamoDB data source. It calls the database directly, where the simulator's uses HTTP. */
export async function loadFromTable(request: TableRequest, call: TableCall): Promise<unknown> {
  const { operation } = request;
  const input = inputOf(request);
  switch (operation) {
    case 'GetItem':
      return plain((await call(operation, input)).Item);
    case 'PutItem': {
      const Item = { ...request.attributeValues, ...request.key };
      await call(operation, { ...input, Item });
      return plain(Item);
    }
    case 'UpdateItem':
      return plain((await call(operation, { ...input, ReturnValues: 'ALL_NEW' })).Attributes);
    case 'DeleteItem':
      return plain((await call(operation, { ...input, ReturnValues: 'ALL_OLD' })).Attributes);
    case 'Query':
    case 'Scan': {
      const { Items = [], ScannedCount, LastEvaluatedKey: last } = await call(operation, input);
      const nextToken = last ? Buffer.from(JSON.stringify(last)).toString('base64') : null;
      return { items: Items.map(plain), scannedCount: ScannedCount, nextToken };
    }
    default:
      throw new Error(`The local backend has no ${operation} for resolvers.`);
  }
}
