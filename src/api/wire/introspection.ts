export interface Field {
  name: string;
  type: string | { model?: string; nonModel?: string; enum?: string; input?: string };
  isArray: boolean;
  isRequired: boolean;
  isArrayNullable?: boolean;
  association?: { connectionType: string; targetNames?: string[] };
  arguments?: Record<string, Field>;
}

type Switches = Record<string, null> | null;

export interface Model {
  name: string;
  pluralName: string;
  fields: Record<string, Field>;
  attributes: {
    properties?: {
      rules?: { allow: string }[];
      /** Of an index: its query, and its partition and sort key. */
      queryField?: string | null;
      fields?: string[];
      /** A group or one of its operations is null where it is disabled. */
      queries?: Switches;
      mutations?: Switches;
    };
  }[];
}

export interface Introspection {
  models: Record<string, Model>;
  nonModels: Record<string, Pick<Model, 'fields'>>;
  queries: Record<string, Field>;
  mutations: Record<string, Field>;
}

/** The parts of amplify_outputs.json that are read here. */
export interface Outputs {
  version: string;
  auth: object;
  data: { url: string; api_key: string; model_introspection: Introspection };
  /** `filesUrl`, function URLs, and locally `userPoolEndpoint`. */
  custom?: Record<string, string | undefined>;
}

export const typeName = ({ type }: Field): string =>
  typeof type === 'string' ? type : Object.values(type).join();

/** As a document declares it, such as `[ID!]!`. */
export function argumentType(argument: Field): string {
  const item = typeName(argument) + (argument.isRequired ? '!' : '');
  return argument.isArray ? `[${item}]${argument.isArrayNullable ? '' : '!'}` : item;
}

export const hasOperation = (
  { attributes }: Model,
  group: 'queries' | 'mutations',
  name: string,
): boolean =>
  attributes.every(
    ({ properties }) => properties?.[group] !== null && properties?.[group]?.[name] !== null,
  );
