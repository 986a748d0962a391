const written = (value: unknown) => JSON.stringify(value === '' ? null : (value ?? null));

/** The fields of `after` that differ. An empty text and no value are the same. */
export function changedFields<Values extends object>(
  before: { [Name in keyof NoInfer<Values>]?: unknown },
  after: Values,
): Partial<Values> {
  const changed = Object.entries(after).filter(
    ([name, value]) => written(value) !== written(before[name as keyof Values]),
  );
  return Object.fromEntries(changed) as Partial<Values>;
}
