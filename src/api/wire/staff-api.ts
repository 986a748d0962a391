import type { Outputs } from './introspection';

export interface Call {
  kind: 'query' | 'mutation';
  field: string;
  /** Each argument's GraphQL type. */
  args: Record<string, string>;
  /** The type of the answer, or of each of its items where it comes in pages. */
  type: string;
  paged?: true;
}

export interface Shape {
  /** The names of its plain fields, with spaces between them. */
  plain: string;
  /** The type of each field that has fields of its own. */
  nested?: Record<string, string>;
  /** The model of each record that it belongs to. Only a `selectionSet` asks for one. */
  parents?: Record<string, string>;
}

/** What the back office needs of amplify_outputs.json. It travels with the page. */
export interface StaffApi extends Pick<Outputs, 'version' | 'auth' | 'custom'> {
  url: string;
  shapes: Record<string, Shape>;
  models: Record<string, Record<string, Call>>;
  queries: Record<string, Call>;
  mutations: Record<string, Call>;
}

export const STAFF_API_ID = 'staff-api';
