import {
  argumentType,
  typeName,
  type Field,
  type Introspection,
  type Model,
  type Outputs,
} from '../wire/introspection';
import { UNSHOWN_FIELDS, VISITOR_OPERATIONS, type PublicApi, type PublicModel } from './public-api';

const isPublic = ({ attributes }: Model) =>
  attributes.some(({ properties }) => properties?.rules?.some(({ allow }) => allow === 'public'));

/** Every field at any depth, but no relation. Empty for a plain value. */
function selectionOf(name: string, schema: Introspection): string {
  const type = schema.nonModels[name] ?? schema.models[name];
  if (!type) return '';
  const unshown: readonly string[] = UNSHOWN_FIELDS;
  const fields = Object.values(type.fields)
    .filter((field) => !field.association && !unshown.includes(field.name))
    .map((field) => field.name + selectionOf(typeName(field), schema));
  return `{${fields.join(' ')}}`;
}

function documentOf(name: string, schema: Introspection): string {
  const operation = schema.queries[name] ?? schema.mutations[name];
  if (!operation) throw new Error(`The API has no operation ${name}.`);
  const each = (write: (argument: Field) => string) => {
    const written = Object.values(operation.arguments ?? {}).map(write);
    return written.length > 0 ? `(${written.join()})` : '';
  };
  const declared = each((argument) => `$${argument.name}:${argumentType(argument)}`);
  const call = name + each((argument) => `${argument.name}:$${argument.name}`);
  const kind = name in schema.queries ? 'query' : 'mutation';
  return `${kind}${declared}{${call}${selectionOf(typeName(operation), schema)}}`;
}

function describeModel(model: Model, schema: Introspection): PublicModel {
  const parents = Object.values(model.fields).flatMap((field) => {
    const parent = schema.models[typeName(field)];
    const [key] = field.association?.targetNames ?? [];
    const belongs = field.association?.connectionType === 'BELONGS_TO';
    return belongs && key && parent && isPublic(parent) ? [[key, parent.name] as const] : [];
  });
  return {
    list: `list${model.pluralName}`,
    fields: selectionOf(model.name, schema),
    parents: Object.fromEntries(parents),
  };
}

/** From the schema itself, so that a new public model or field needs no line anywhere. */
export function describeApi({ data, custom }: Outputs): PublicApi {
  const schema = data.model_introspection;
  const models = Object.values(schema.models).filter(isPublic);
  return {
    url: data.url,
    key: data.api_key,
    filesUrl: custom?.filesUrl?.replace(/\/$/, '') ?? '',
    models: Object.fromEntries(models.map((model) => [model.name, describeModel(model, schema)])),
    operations: Object.fromEntries(
      VISITOR_OPERATIONS.map((name) => [name, documentOf(name, schema)]),
    ) as PublicApi['operations'],
  };
}
