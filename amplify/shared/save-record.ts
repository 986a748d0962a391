import type { z } from 'zod';
import { namedFields, parseInput } from '#domain/input/parse-input';
import { saveRequest } from '#domain/input/saved-record';
import { Refusal } from '#domain/refusal';
import type { ModelName, Row } from '../data/rows';
import { idForRequest } from './ids';
import { requireAdmin, type Caller } from './resolver';
import { requireVersion } from './transact';
import type { Transaction } from './transaction';

type Versioned = { version?: number | null; createdBy?: string | null };

/**
 * The first half of every `save…` in the catalogue: editors update, only admins create. A create
 * that arrives twice finds the record that it made, and writes over it.
 */
export async function openRecord<Model extends ModelName>(
  tx: Transaction,
  model: Model,
  input: object,
  caller: Caller,
) {
  const request = parseInput(saveRequest, input);
  if (!request.id) requireAdmin(caller);
  const id = request.id ?? idForRequest(model, request.requestId);
  const stored = (await tx.get(model, id)) as (Row<Model> & Versioned) | undefined;
  if (request.id && !stored) {
    throw new Refusal('NOT_FOUND', 'Dieser Eintrag wurde inzwischen gelöscht.');
  }
  if (request.id && stored) requireVersion(stored, request.version);
  const createdBy = stored ? stored.createdBy : caller.userId;
  return { stored, stamp: { id, version: (stored?.version ?? 0) + 1, createdBy } };
}

/** The stored fields with those that the request names, checked together. */
export function recordFields<Fields extends object>(
  schema: z.ZodType<Fields>,
  stored: object | undefined,
  input: object,
): Fields {
  return namedFields(parseInput(schema, { ...stored, ...namedFields(input) })) as Fields;
}
