import {
  Kind,
  parse,
  print,
  type FieldDefinitionNode,
  type TypeDefinitionNode,
  type TypeNode,
} from 'graphql';

const nameOf = (type: TypeNode): string =>
  type.kind === Kind.NAMED_TYPE ? type.name.value : nameOf(type.type);

/** Writes GraphQL documents from the schema, so that a caller only names an operation. */
export class Documents {
  readonly types: Map<string, TypeDefinitionNode>;
  readonly operations: Map<string, { kind: 'query' | 'mutation'; field: FieldDefinitionNode }>;

  /** `resolved` names the fields that have a resolver, as `Type.field`. */
  constructor(
    schema: string,
    private readonly resolved: string[],
  ) {
    const definitions = parse(schema, { noLocation: true }).definitions as TypeDefinitionNode[];
    this.types = new Map(definitions.map((type) => [type.name.value, type]));
    const operations = (type: string, kind: 'query' | 'mutation') =>
      this.fieldsOf(type).map((field) => [field.name.value, { kind, field }] as const);
    this.operations = new Map([
      ...operations('Query', 'query'),
      ...operations('Mutation', 'mutation'),
    ]);
  }

  /** Takes each argument as a variable, and selects every field but the relations. */
  of(name: string, selection?: string): string {
    const operation = this.operations.get(name);
    if (!operation) throw new Error(`The API has no operation ${name}.`);
    const { arguments: args = [], type } = operation.field;
    const list = (items: string[]) => (items.length > 0 ? `(${items.join(', ')})` : '');
    const variables = list(args.map((arg) => `$${arg.name.value}: ${print(arg.type)}`));
    const passed = list(args.map((arg) => `${arg.name.value}: $${arg.name.value}`));
    const fields = selection ? `{ ${selection} }` : this.selectionOf(nameOf(type), []);
    return `${operation.kind} ${variables} { ${name}${passed} ${fields} }`;
  }

  private fieldsOf(typeName: string): readonly FieldDefinitionNode[] {
    const type = this.types.get(typeName);
    return type?.kind === Kind.OBJECT_TYPE_DEFINITION ? (type.fields ?? []) : [];
  }

  private selectionOf(typeName: string, outer: string[]): string {
    const within = [...outer, typeName];
    const fields = this.fieldsOf(typeName)
      .filter(
        ({ name, type }) =>
          !this.resolved.includes(`${typeName}.${name.value}`) && !within.includes(nameOf(type)),
      )
      .map(({ name, type }) => `${name.value} ${this.selectionOf(nameOf(type), within)}`);
    return fields.length > 0 ? `{ ${fields.join(' ')} }` : '';
  }
}
