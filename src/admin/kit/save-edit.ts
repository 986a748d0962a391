import { pickPaths, withChanges } from '#domain/input/field-paths';
import { ApiError, hasCode } from '#api/api-error';
import { editedPaths, mergeEdit, type Merge, type Snapshot } from './merge-edit';

/** An edit on its way to the server. */
export interface Attempt<Stored, Values> {
  /** The record that the edit is based on. */
  before: Stored;
  /** Every field, with what was changed elsewhere. */
  values: Values;
  /** The fields to send. */
  edited: string[];
}

interface Steps<Stored, Values, Result> {
  snapshotOf: (record: Stored) => Snapshot;
  load: (record: Stored) => Promise<Stored | null | undefined>;
  write: (changes: Partial<Values>, attempt: Attempt<Stored, Values>) => Promise<Result>;
  /** Gives those of the paths that are to stay as stored. */
  ask: (contested: string[], current: Stored) => Promise<string[]>;
  /** A reason why the host must see the merged record before it is saved. */
  review?: (current: Stored, attempt: Attempt<Stored, Values>, merge: Merge) => string | undefined;
  /** Puts the merged record on screen. */
  show: (attempt: Attempt<Stored, Values>) => void;
  /** What failed to save so far. It may have been stored all the same, and grows here. */
  unconfirmed: object[];
}

const ROUNDS = 5;
const READ_LAG_MS = 300;

/** Sends what was edited. Where the record has changed since, merges and sends again. */
export async function saveEdit<
  Stored extends { version?: number | null },
  Values extends object,
  Result,
>(opened: Stored, typed: Values, steps: Steps<Stored, Values, Result>): Promise<Result> {
  const { snapshotOf, unconfirmed } = steps;

  async function catchUp(attempt: Attempt<Stored, Values>): Promise<Attempt<Stored, Values>> {
    const { before, values, edited } = attempt;
    const stored = await steps.load(before);
    if (!stored) throw new ApiError('NOT_FOUND', 'Dieser Eintrag wurde inzwischen gelöscht.');
    // A read may lag behind the write that has just refused us.
    if ((stored.version ?? 0) <= (before.version ?? 0)) {
      await new Promise((resolve) => setTimeout(resolve, READ_LAG_MS));
      return attempt;
    }
    const current = snapshotOf(stored);
    const merge = mergeEdit({ before: snapshotOf(before), current, values, edited, unconfirmed });
    const { theirs, ours, contested } = merge;
    const yielded = contested.length > 0 ? await steps.ask(contested, stored) : [];
    const taken = [...theirs, ...yielded];
    const merged = {
      before: stored,
      values: withChanges(values, pickPaths(current.read, taken)),
      // Ours go again: what follows the write on the server may be what failed.
      edited: [...new Set([...edited, ...ours])].filter((path) => !taken.includes(path)),
    };
    const reason = steps.review?.(stored, { ...merged, before }, merge);
    if (!reason) return merged;
    steps.show(merged);
    throw new ApiError('STALE', reason);
  }

  let attempt = { before: opened, values: typed, edited: editedPaths(snapshotOf(opened), typed) };
  for (let round = 0; round < ROUNDS; round++) {
    const changes = pickPaths(attempt.values, attempt.edited);
    try {
      return await steps.write(changes, attempt);
    } catch (error) {
      if (!hasCode(error, 'STALE')) {
        unconfirmed.push(changes);
        // The two edits may not go together, which the host can only mend with both in sight.
        if (hasCode(error, 'INVALID') && attempt.before !== opened) steps.show(attempt);
        throw error;
      }
    }
    attempt = await catchUp(attempt);
  }
  throw new ApiError('BUSY', 'Der Eintrag ändert sich gerade. Bitte speichern Sie noch einmal.');
}
