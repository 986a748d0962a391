import {
  argumentType,
  hasOperation,
  typeName,
  type Field,
  type Introspection,
  type Model,
  type Outputs,
} from './introspection';
import type { Call, Shape, StaffApi } from './staff-api';

/** Every other scalar is compared as a string. */
const KEY_KINDS: Record<string, string> = {
  ID: 'ID',
  Int: 'Int',
  AWSTimestamp: 'Int',
  Float: 'Float',
};

function callsOf(model: Model): Record<string, Call> {
  const { name, pluralName, fields, attributes } = model;
  const settings = attributes.flatMap(({ properties }) => properties ?? []);
  const typeOf = (field = '') => (fields[field] ? typeName(fields[field]) : '');
  const query = (field: string, args: Call['args']): Call => ({
    kind: 'query',
    field,
    args,
    type: name,
  });
  const paging = { filter: `Model${name}FilterInput`, limit: 'Int', nextToken: 'String' };
  const pages = (field: string, key: Call['args']): Call => ({
    ...query(field, { ...key, ...paging }),
    paged: true,
  });

  const calls: Record<string, Call> = {};
  if (hasOperation(model, 'queries', 'get')) calls.get = query(`get${name}`, { id: 'ID!' });
  if (hasOperation(model, 'queries', 'list')) calls.list = pages(`list${pluralName}`, {});
  if (hasOperation(model, 'mutations', 'delete')) {
    calls.delete = {
      ...query(`delete${name}`, { input: `Delete${name}Input!` }),
      kind: 'mutation',
    };
  }
  for (const { queryField, fields: [key = '', sortKey] = [] } of settings) {
    if (!queryField) continue;
    calls[queryField] = pages(queryField, {
      [key]: `${typeOf(key)}!`,
      ...(sortKey && {
        [sortKey]: `Model${KEY_KINDS[typeOf(sortKey)] ?? 'String'}KeyConditionInput`,
      }),
      sortDirection: 'ModelSortDirection',
    });
  }
  return calls;
}

function customCalls(kind: Call['kind'], operations: Record<string, Field>): Record<string, Call> {
  const calls = Object.values(operations).map((operation) => {
    const args = Object.values(operation.arguments ?? {}).map(
      (one) => [one.name, argumentType(one)] as const,
    );
    const { name: field } = operation;
    return [
      field,
      { kind, field, args: Object.fromEntries(args), type: typeName(operation) },
    ] as const;
  });
  return Object.fromEntries(calls);
}

/** The named types and all that they hold. A list of children is left out: an index pages through it. */
function shapesOf(names: string[], { models, nonModels }: Introspection): Record<string, Shape> {
  const types = { ...models, ...nonModels };
  const byName = (fields: Field[]) =>
    fields.length > 0
      ? Object.fromEntries(fields.map((field) => [field.name, typeName(field)]))
      : undefined;
  const shapes: Record<string, Shape> = {};
  const wanted = new Set(names);
  for (const name of wanted) {
    const type = types[name];
    if (!type) continue;
    const fields = Object.values(type.fields).filter(
      (field) => !(field.association && field.isArray),
    );
    const deep = fields.filter((field) => typeName(field) in types);
    for (const field of deep) wanted.add(typeName(field));
    shapes[name] = {
      plain: fields.flatMap((field) => (deep.includes(field) ? [] : field.name)).join(' '),
      nested: byName(deep.filter(({ association }) => !association)),
      parents: byName(deep.filter(({ association }) => association)),
    };
  }
  return shapes;
}

/** From the schema itself, so that a new model, field or operation needs no line anywhere. */
export function describeStaffApi({ version, auth, data, custom }: Outputs): StaffApi {
  const schema = data.model_introspection;
  const models = Object.fromEntries(
    Object.values(schema.models).map((model) => [model.name, callsOf(model)]),
  );
  const queries = customCalls('query', schema.queries);
  const mutations = customCalls('mutation', schema.mutations);
  const answered = [...Object.values(models), queries, mutations]
    .flatMap((calls) => Object.values(calls))
    .map(({ type }) => type);
  const shapes = shapesOf(answered, schema);
  return { version, auth, custom, url: data.url, shapes, models, queries, mutations };
}
