import type { Schema } from './resource';

type NamesOf<Entity> = {
  [Name in keyof Schema]: Schema[Name] extends { __entityType: Entity } ? Name : never;
}[keyof Schema];

export type ModelName = NamesOf<'model'>;
export type OperationName = NamesOf<'customQuery' | 'customMutation'>;

/** Amplify types a relation as a function that loads it; a stored row has none. */
type WithoutRelations<T> = {
  -readonly [Key in keyof T as T[Key] extends (...args: never[]) => unknown ? never : Key]: T[Key];
};

/** A record as it is stored. */
export type Row<Model extends ModelName> = WithoutRelations<Schema[Model]['type']>;

/** A record about to be stored: the timestamps are filled in. */
export type NewRow<Model extends ModelName> = Omit<Row<Model>, 'createdAt' | 'updatedAt'> & {
  id: string;
  createdAt?: string;
};

type Stored<T> = T extends readonly (infer Item)[]
  ? readonly Stored<Item>[]
  : T extends object
    ? WithoutRelations<T>
    : T;

/** What a function must answer to an operation. */
export type ResultOf<Name extends OperationName> = Stored<Schema[Name]['returnType']>;

/** The partition key of indexes that order a whole table. */
export const ALL = 'ALL';
