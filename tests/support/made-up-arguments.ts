import { Kind, type InputValueDefinitionNode, type TypeNode } from 'graphql';
import type { Documents } from '../../local/control/documents';

const SCALARS: Record<string, unknown> = {
  Int: 1,
  Float: 1,
  Boolean: false,
  AWSDate: '2030-01-01',
  AWSTime: '12:00',
  AWSDateTime: '2030-01-01T12:00:00.000Z',
  AWSTimestamp: 1,
  AWSEmail: 'erika.mustermann@example.org',
  AWSURL: 'https://example.org/',
  AWSJSON: '{}',
};

/** Arguments that the schema accepts: the required ones, and an `id`, which makes a save an update. */
export function madeUpArguments({ types, operations }: Documents, operation: string) {
  function valueOf(type: TypeNode): unknown {
    if (type.kind === Kind.NON_NULL_TYPE) return valueOf(type.type);
    if (type.kind === Kind.LIST_TYPE) return [];
    const definition = types.get(type.name.value);
    if (definition?.kind === Kind.ENUM_TYPE_DEFINITION) return definition.values![0].name.value;
    if (definition?.kind === Kind.INPUT_OBJECT_TYPE_DEFINITION) return valuesOf(definition.fields);
    return SCALARS[type.name.value] ?? 'made-up';
  }

  function valuesOf(fields: readonly InputValueDefinitionNode[] = []) {
    const wanted = fields.filter(
      ({ name, type }) => type.kind === Kind.NON_NULL_TYPE || ['id', 'input'].includes(name.value),
    );
    return Object.fromEntries(wanted.map(({ name, type }) => [name.value, valueOf(type)]));
  }

  return valuesOf(operations.get(operation)!.field.arguments);
}
