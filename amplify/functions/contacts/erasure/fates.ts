import type { ModelName, Row } from '../../../data/rows';

export const ERASED = 'erased';

export interface Kept {
  kept: string;
  /** It says who the guest was, so its reason must be a law. */
  namesGuest?: true;
}

/** A field that every row must have cannot go, so it says what takes its place. */
type FieldFate<Value> = Kept | (undefined extends Value ? typeof ERASED : { erasedTo: Value });

const OF_EVERY_ROW = ['id', 'createdAt', 'updatedAt'] as const;

/** Fails to compile while a field of the model is missing. */
export type FieldFates<Model extends ModelName> = {
  [Field in Exclude<keyof Row<Model>, (typeof OF_EVERY_ROW)[number]>]: FieldFate<Row<Model>[Field]>;
};

/** What erasing a guest does to a model's rows. */
export type ModelFate<Model extends ModelName> =
  { deleted: string } | { unrelated: string } | { fields: FieldFates<Model> };

/** Built from what is kept, so that nothing stays because it was forgotten. */
export function withoutGuest<Model extends ModelName>(
  fates: FieldFates<Model>,
  row: Row<Model>,
): Row<Model> {
  const values = row as Record<string, unknown>;
  const rest = Object.entries<FieldFate<unknown> | { erasedTo: unknown }>(fates).flatMap(
    ([field, fate]) =>
      fate === ERASED ? [] : [[field, 'kept' in fate ? values[field] : fate.erasedTo]],
  );
  return Object.fromEntries([
    ...OF_EVERY_ROW.map((field) => [field, values[field]]),
    ...rest,
  ]) as Row<Model>;
}
