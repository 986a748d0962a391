import { z } from 'zod';
import { id } from '#domain/input/fields';
import { parseInput } from '#domain/input/parse-input';
import { inBatches } from '../../shared/in-batches';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';

const orderedIds = z
  .array(id())
  .max(2000, 'So viele Einträge lassen sich nicht auf einmal ordnen.');

/** Leaves the versions alone: a new order is no reason to refuse someone else's edit. */
export const saveDisplayOrder: Operation<'saveDisplayOrder'> = async ({ input }) => {
  const ids = [...new Set(parseInput(orderedIds, input.ids))];
  for (const batch of inBatches(ids, 100)) {
    await transact(async (tx) => {
      for (const row of await tx.getAll(input.model, batch)) {
        const displayOrder = ids.indexOf(row.id);
        if (row.displayOrder !== displayOrder) tx.put(input.model, { ...row, displayOrder });
      }
    });
  }
  return true;
};
