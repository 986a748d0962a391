import { buildSchema, execute, parse } from 'graphql';
import { expect, test } from 'vitest';
import { Template } from './template';

const simulator = {
  appSyncConfig: { defaultAuthenticationType: { authenticationType: 'API_KEY' } },
};

/** Renders inside a real resolver, since the simulator wants its `info`. */
function render(content, args = {}, request = {}) {
  const field = (_args, _context, info) =>
    JSON.stringify(
      new Template({ content }, simulator).render(
        { arguments: args, source: {} },
        { headers: {}, ...request },
        info,
      ).result,
    );
  const { data, errors } = execute(
    buildSchema('type Query { field: String }'),
    parse('{ field }'),
    { field },
  );
  if (errors) throw errors[0];
  return JSON.parse(data.field);
}

test('an empty text is stored as a text', () => {
  expect(
    render('$util.toJson($util.dynamodb.toMapValues($ctx.args))', { name: '', tags: [''] }),
  ).toEqual({
    name: { S: '' },
    tags: { L: [{ S: '' }] },
  });
});

test('a condition keeps its values', () => {
  expect(
    render('$util.transform.toDynamoDBConditionExpression($ctx.args)', { version: { eq: 3 } }),
  ).toEqual({
    expression: '#version = :f0',
    expressionNames: { '#version': 'version' },
    expressionValues: { ':f0': { N: '3' } },
  });
});

test('a test for existence sends no value', () => {
  expect(
    render('$util.transform.toDynamoDBConditionExpression($ctx.args)', {
      id: { attributeExists: false },
    }),
  ).toEqual({
    expression: 'attribute_not_exists(#id)',
    expressionNames: { '#id': 'id' },
  });
});

test('a filter can nest and ask for a size', () => {
  const filter = { or: [{ name: { size: { gt: 2 } } }, { not: { nights: { between: [1, 3] } } }] };
  expect(render('$util.transform.toDynamoDBFilterExpression($ctx.args)', filter).expression).toBe(
    '(size(#name) > :f0 OR (NOT #nights BETWEEN :f1 AND :f2))',
  );
});

test('the fields that an update clears are found, so that its right to do so is checked', () => {
  expect(
    render('$util.toJson($util.map.copyAndRetainAllKeys($ctx.args, ["phone"]))', {
      phone: null,
      name: 'Erika',
    }),
  ).toEqual({ phone: null });
});

test("a user's identity names their groups", () => {
  const request = {
    requestAuthorizationMode: 'AMAZON_COGNITO_USER_POOLS',
    jwt: { sub: 'u', 'cognito:groups': ['editor'] },
  };
  expect(render('$util.toJson($ctx.identity)', {}, request).groups).toEqual(['editor']);
});

test('a template that crashes is an error and not an empty answer', () => {
  expect(() => render('$util.dynamodb.toS3Object()')).toThrow('The mapping template failed.');
});

test('a default that is missing too is null, not an empty text', () => {
  expect(render('$util.isNull($util.defaultIfNull($ctx.args.id, $ctx.source.id))')).toBe(true);
});
