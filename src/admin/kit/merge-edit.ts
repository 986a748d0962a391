import { changedPaths, isSameValue, valueAt } from '#domain/input/field-paths';

/** A record as a form shows it, and as the form's schema reads that back. */
export interface Snapshot {
  shown: object;
  read: object;
}

/** The fields that this form changed. Tidying what it was shown, such as a trim, is no change. */
export const editedPaths = (before: Snapshot, values: object): string[] =>
  changedPaths(before.read, values).filter(
    (path) =>
      valueAt(values, path) !== undefined &&
      !isSameValue(valueAt(before.shown, path), valueAt(values, path)),
  );

interface Edit {
  before: Snapshot;
  current: Snapshot;
  values: object;
  edited: readonly string[];
  /** What this form sent earlier without hearing that it was stored. */
  unconfirmed: readonly object[];
}

/** Every field that was changed on the server, by what is to become of it. */
export interface Merge {
  /** Changed elsewhere, and not here or to the same value. */
  theirs: string[];
  /** Changed by an earlier attempt of this very form. */
  ours: string[];
  /** Changed elsewhere and here, to different values. */
  contested: string[];
}

export function mergeEdit({ before, current, values, edited, unconfirmed }: Edit): Merge {
  const merge: Merge = { theirs: [], ours: [], contested: [] };
  for (const path of changedPaths(before.shown, current.shown)) {
    const isStored = (fields: object) => {
      const value = valueAt(fields, path);
      return value !== undefined && isSameValue(value, valueAt(current.read, path));
    };
    if (unconfirmed.some(isStored)) merge.ours.push(path);
    else if (edited.includes(path) && !isStored(values)) merge.contested.push(path);
    else merge.theirs.push(path);
  }
  return merge;
}
