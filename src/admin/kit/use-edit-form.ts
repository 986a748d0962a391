import { useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { z } from 'zod';
import { changedPaths, pickPaths, valueAt, withChanges } from '#domain/input/field-paths';
import { useContestedFields } from './contested-fields';
import { labelOf, textOf } from './field-wording';
import { editedPaths, type Merge } from './merge-edit';
import { saveEdit, type Attempt } from './save-edit';
import { useRequestId } from './use-request-id';
import { useZodForm, type StartValues } from './use-zod-form';

export interface Versioned {
  id: string;
  version?: number | null;
}

export interface EditOptions<Stored, Input extends FieldValues, Output> {
  /** Without it, the form makes a new record. */
  record: Stored | undefined;
  /** The record as the fields show it. */
  valuesOf: (record: Stored) => StartValues<Input>;
  /** What a new record starts with. */
  blank?: StartValues<Input>;
  /** Reads the record afresh, past every cache. */
  load: (id: string) => Promise<Stored | null | undefined>;
  /** A reason why the host must see the merged record before it is saved. */
  review?: (current: Stored, attempt: Attempt<Stored, Output>, merge: Merge) => string | undefined;
}

/**
 * `input` has the changed fields with `id` and `version`; for a new record, all with a `requestId`.
 * Fields that an operation always requires come from `merged`: the version keeps them harmless.
 */
export type Write<Output, Result> = (
  input: Partial<Output> & { id?: string; version?: number; requestId?: string },
  merged: Output,
) => Promise<Result>;

const CALLED_OFF = 'Noch ist nichts gespeichert. Ihre Eingaben sind noch da.';

/**
 * A form over a stored record, and the one answer to "another host saved first": it sends only what
 * was changed here, takes on what was changed elsewhere, and asks about a field that both changed.
 */
export function useEditForm<
  Stored extends Versioned,
  Input extends FieldValues,
  Output extends object,
>(schema: z.ZodType<Output, Input>, options: EditOptions<Stored, Input, Output>) {
  const { record, valuesOf, blank = {}, load, review } = options;
  // Not `record`, which may be refreshed: an edit rests on what the host was shown.
  const [before, setBefore] = useState(record);
  const [unconfirmed] = useState<object[]>([]);
  const form = useZodForm(schema, before ? valuesOf(before) : blank);
  const requestId = useRequestId();
  const askAbout = useContestedFields();

  /** Goes on from another state of the record. The fields in `kept` stay as they were typed. */
  function rebase(stored: Stored, kept: readonly string[] = []) {
    const typed = pickPaths(form.getValues(), kept);
    const shown = valuesOf(stored) as Input;
    form.reset(shown);
    if (kept.length > 0) form.reset(withChanges(shown, typed), { keepDefaultValues: true });
    setBefore(stored);
  }

  function snapshotOf(stored: Stored) {
    const shown = valuesOf(stored);
    return { shown, read: schema.safeParse(shown).data ?? shown };
  }

  async function ask(contested: string[], current: Stored) {
    const textIn = (fields: object, path: string) =>
      textOf(form.control, path, valueAt(fields, path));
    const yielded = await askAbout(
      contested.map((path) => ({
        path,
        label: labelOf(form.control, path),
        typed: textIn(form.getValues(), path),
        stored: textIn(valuesOf(current), path),
      })),
    );
    if (!yielded) throw new Error(CALLED_OFF);
    return yielded;
  }

  async function update<Result>(stored: Stored, values: Output, write: Write<Output, Result>) {
    const result = await saveEdit(stored, values, {
      ...{ snapshotOf, ask, review, unconfirmed },
      load: ({ id }) => load(id),
      write: (changes, { before: { id, version }, values: merged }) =>
        write({ ...changes, id, version: version ?? 0 }, merged),
      show: (attempt) => rebase(attempt.before, attempt.edited),
    });
    unconfirmed.length = 0;
    return result;
  }

  /** A repeated request gets the record as it was first sent, so a correction follows as an edit. */
  async function create<Result extends Versioned>(values: Output, write: Write<Output, Result>) {
    const isCorrected = unconfirmed.some((sent) => changedPaths(sent, values).length > 0);
    unconfirmed.push(values);
    const made = await write({ ...values, requestId }, values);
    const stored = isCorrected && (await load(made.id));
    const differs = stored && editedPaths(snapshotOf(stored), values).length > 0;
    return differs ? update(stored, values, write) : made;
  }

  const save = <Result extends Versioned>(values: Output, write: Write<Output, Result>) =>
    before ? update(before, values, write) : create(values, write);

  return { form, before, save, rebase };
}
