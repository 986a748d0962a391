import { useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { z } from 'zod';
import { pickPaths, valueAt, withChanges } from '#domain/input/field-paths';
import { useContestedFields } from './contested-fields';
import { labelOf, textOf } from './field-wording';
import type { Merge } from './merge-edit';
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

/** The changed fields with `id` and `version`; for a new record, all of them with a `requestId`. */
export type EditInput<Output> = Partial<Output> & {
  id?: string;
  version?: number;
  requestId?: string;
};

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

  /**
   * `write` is called again after a merge. It takes the fields that its operation always requires
   * from `merged`; the version makes sure that they undo nothing.
   */
  async function save<Result>(
    values: Output,
    write: (input: EditInput<Output>, merged: Output) => Promise<Result>,
  ): Promise<Result> {
    if (!before) return write({ ...values, requestId }, values);
    const result = await saveEdit(before, values, {
      ...{ snapshotOf, ask, review, unconfirmed },
      load: ({ id }) => load(id),
      write: (changes, { before: { id, version }, values: merged }) =>
        write({ ...changes, id, version: version ?? 0 }, merged),
      show: (attempt) => rebase(attempt.before, attempt.edited),
    });
    unconfirmed.length = 0;
    return result;
  }

  return { form, before, save, rebase };
}
