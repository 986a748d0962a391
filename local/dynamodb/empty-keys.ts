import { AwsError } from '../aws/service';
import type { TableDescription } from '../templates/description';
import { itemPrefix, type Item, type Write } from './dynalite';

// DynamoDB takes no empty string as any part of a key. dynalite checks only an item's primary key.

export interface QueryInput {
  KeyConditionExpression?: string;
  ExpressionAttributeValues?: Item;
}

const emptyKey = (where: string) =>
  new AwsError(
    'ValidationException',
    `The AttributeValue for a key attribute cannot contain an empty string value. ${where}`,
  );

export function refuseEmptyIndexKeys(writes: Write[], tables: TableDescription[]): void {
  for (const write of writes) {
    if (write.type !== 'put') continue;
    const table = tables.find(({ TableName }) => write.key.startsWith(itemPrefix(TableName)));
    for (const { IndexName, KeySchema } of table?.GlobalSecondaryIndexes ?? []) {
      const empty = KeySchema.find((key) => (write.value as Item)[key.AttributeName]?.S === '');
      if (empty) throw emptyKey(`IndexName: ${IndexName}, IndexKey: ${empty.AttributeName}`);
    }
  }
}

export function refuseEmptyQueryKeys(query: QueryInput): void {
  const empty = query.KeyConditionExpression?.match(/:\w+/g)?.find(
    (name) => query.ExpressionAttributeValues?.[name]?.S === '',
  );
  if (empty) throw emptyKey(`Value: ${empty}`);
}
