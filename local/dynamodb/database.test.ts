import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Database } from './database';

const TableName = 'Things';
const keyed = (name) => [{ AttributeName: name, KeyType: 'HASH' }];
const plainTable = {
  TableName,
  KeySchema: keyed('id'),
  AttributeDefinitions: ['id', 'colour'].map((AttributeName) => ({
    AttributeName,
    AttributeType: 'S',
  })),
  TimeToLiveSpecification: { AttributeName: 'purgeAt', Enabled: true },
};
const indexedTable = {
  ...plainTable,
  GlobalSecondaryIndexes: [
    { IndexName: 'byColour', KeySchema: keyed('colour'), Projection: { ProjectionType: 'ALL' } },
  ],
};

let folder, database;
beforeEach(async () => {
  folder = mkdtempSync(path.join(tmpdir(), 'tables-'));
  database = await Database.open(folder, [indexedTable]);
});
afterEach(async () => {
  await database.close();
  rmSync(folder, { recursive: true });
});

const thing = (id, more = {}) => ({
  TableName,
  Item: { id: { S: id }, colour: { S: 'red' }, ...more },
});
const onlyNew = (id) => ({
  Put: { ...thing(id), ConditionExpression: 'attribute_not_exists(id)' },
});
const transact = (TransactItems, ClientRequestToken?) =>
  database.call('TransactWriteItems', { TransactItems, ClientRequestToken });
const ids = async (IndexName?) =>
  (await database.call('Scan', { TableName, IndexName })).Items.map(({ id }) => id.S).sort();
async function reopen(table) {
  await database.close();
  database = await Database.open(folder, [table]);
}

test('a transaction with one failed condition writes nothing, and says which', async () => {
  await transact([onlyNew('a')]);
  await expect(transact([onlyNew('b'), onlyNew('a')])).rejects.toMatchObject({
    code: 'TransactionCanceledException',
    details: { CancellationReasons: [{ Code: 'None' }, { Code: 'ConditionalCheckFailed' }] },
  });
  expect([await ids(), await ids('byColour')]).toEqual([['a'], ['a']]);
});

test('of many simultaneous transactions for one key, one succeeds', async () => {
  const results = await Promise.allSettled(
    Array.from({ length: 20 }, (_, n) => transact([onlyNew(`own-${n}`), onlyNew('shared')])),
  );
  expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  expect(await ids()).toHaveLength(2);
});

test('a condition check leaves its item alone', async () => {
  await transact([onlyNew('a')]);
  await transact([
    {
      ConditionCheck: {
        TableName,
        Key: { id: { S: 'a' } },
        ConditionExpression: 'attribute_exists(id)',
      },
    },
  ]);
  expect(await ids()).toEqual(['a']);
});

test('a transaction may name an item once, and at most 100', async () => {
  await expect(transact([onlyNew('a'), onlyNew('a')])).rejects.toThrow(
    'multiple operations on one item',
  );
  await expect(transact(Array.from({ length: 101 }, (_, n) => onlyNew(`${n}`)))).rejects.toThrow(
    '100',
  );
});

test('a repeated token repeats the answer, unless the request differs', async () => {
  await transact([onlyNew('a')], 'token');
  await expect(transact([onlyNew('a')], 'token')).resolves.toEqual({});
  await expect(transact([onlyNew('b')], 'token')).rejects.toMatchObject({
    code: 'IdempotentParameterMismatchException',
  });
});

test('a failed condition can return the item that was in the way', async () => {
  await transact([onlyNew('a')]);
  await expect(
    database.call('PutItem', {
      ...onlyNew('a').Put,
      ReturnValuesOnConditionCheckFailure: 'ALL_OLD',
    }),
  ).rejects.toMatchObject({
    details: { Item: thing('a').Item },
  });
});

test('an empty string is no index key, in any kind of write or in a query', async () => {
  const blank = thing('b', { colour: { S: '' } });
  const ExpressionAttributeValues = { ':colour': { S: '' } };
  const Key = { id: { S: 'b' } };
  const calls = {
    PutItem: blank,
    UpdateItem: {
      TableName,
      Key,
      UpdateExpression: 'SET colour = :colour',
      ExpressionAttributeValues,
    },
    BatchWriteItem: { RequestItems: { [TableName]: [{ PutRequest: { Item: blank.Item } }] } },
    TransactWriteItems: { TransactItems: [onlyNew('a'), { Put: blank }] },
    Query: {
      TableName,
      IndexName: 'byColour',
      KeyConditionExpression: 'colour = :colour',
      ExpressionAttributeValues,
    },
  };
  for (const [operation, input] of Object.entries(calls))
    await expect(database.call(operation, input), operation).rejects.toThrow('empty string');
  await database.call('PutItem', thing('c', { note: { S: '' } }));
  expect(await ids()).toEqual(['c']);
});

test('a new index is filled from the records, and keeps nothing of an earlier one', async () => {
  await transact([onlyNew('gone')]);
  await reopen(plainTable);
  await transact([onlyNew('a'), { Delete: { TableName, Key: { id: { S: 'gone' } } } }]);
  await database.call('PutItem', { TableName, Item: { id: { S: 'colourless' } } });
  await reopen(indexedTable);
  expect([await ids(), await ids('byColour')]).toEqual([['a', 'colourless'], ['a']]);
});

test('a changed primary key is refused', async () => {
  await expect(reopen({ ...plainTable, KeySchema: keyed('colour') })).rejects.toThrow(
    'primary key of Things',
  );
});

test('a lagging index catches up later', async () => {
  await database.lagIndexes(true);
  await transact([onlyNew('a')]);
  expect([await ids(), await ids('byColour')]).toEqual([['a'], []]);
  await database.lagIndexes(false);
  expect(await ids('byColour')).toEqual(['a']);
});

test('only items whose time has passed expire', async () => {
  const inSeconds = (seconds) => ({
    purgeAt: { N: String(Math.floor(Date.now() / 1000) + seconds) },
  });
  for (const item of [
    thing('old', inSeconds(-60)),
    thing('young', inSeconds(600)),
    thing('lasting'),
  ])
    await database.call('PutItem', item);
  await database.removeExpired();
  expect(await ids('byColour')).toEqual(['lasting', 'young']);
});
