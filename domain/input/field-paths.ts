// A field is one value of a record, at any depth: `thanks.subject`. A list counts as one field.

type Fields = Record<string, unknown>;

export const hasFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isBlank = (value: unknown) =>
  value == null || value === '' || (Array.isArray(value) && value.length === 0);

/** An empty text, an empty list and no value are the same. */
export function isSameValue(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isSameValue(item, b[index]));
  }
  if (hasFields(a) && hasFields(b)) return changedPaths(a, b).length === 0;
  return a === b || (isBlank(a) && isBlank(b));
}

export function changedPaths(before: object, after: object): string[] {
  return Object.keys({ ...before, ...after }).flatMap((name) => {
    const [from, to] = [(before as Fields)[name], (after as Fields)[name]];
    if (hasFields(from) && hasFields(to)) {
      return changedPaths(from, to).map((path) => `${name}.${path}`);
    }
    return isSameValue(from, to) ? [] : [name];
  });
}

export const valueAt = (record: object, path: string): unknown =>
  path
    .split('.')
    .reduce<unknown>((value, name) => (hasFields(value) ? value[name] : undefined), record);

/** A copy of `record` with the fields that `changes` names. */
export function withChanges<T extends object>(record: T, changes: object): T {
  const changed = Object.entries(changes).map(([name, to]: [string, unknown]) => {
    const from = (record as Fields)[name];
    return [name, hasFields(from) && hasFields(to) ? withChanges(from, to) : to] as const;
  });
  return { ...record, ...Object.fromEntries(changed) };
}

/** Those fields alone, nested as they were. One without a value is null, which clears it. */
export function pickPaths(record: object, paths: readonly string[]): object {
  const nested = (path: string) =>
    path
      .split('.')
      .reduceRight<unknown>((value, name) => ({ [name]: value }), valueAt(record, path) ?? null);
  return paths.reduce((picked, path) => withChanges(picked, nested(path) as object), {});
}
