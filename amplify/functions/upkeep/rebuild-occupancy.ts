import { yearsOf } from '#domain/availability/day-parts';
import { inBatches } from '../../shared/in-batches';
import { allRows } from '../../shared/tables';
import { transact } from '../../shared/transact';
import { ownedEntries } from './owners';

/** Each is guarded in three tables, and a transaction takes 100 rows with the years. */
const OWNERS_PER_STEP = 20;

/** Makes the years' records say of these owners what they say themselves. */
export async function rebuildOccupancy(ownerIds: readonly string[]): Promise<void> {
  for (const ids of inBatches([...new Set(ownerIds)], OWNERS_PER_STEP)) {
    await transact(async (tx) => {
      const owned = await ownedEntries(async (model) => {
        const rows = await tx.getAll(model, ids);
        for (const id of ids) await tx.guard(model, id);
        return rows;
      });
      const listing = (await allRows('Occupancy')).filter(({ entries }) =>
        entries.some(({ ownerId }) => ids.includes(ownerId)),
      );
      for (const id of new Set([...listing.map((year) => year.id), ...owned.flatMap(yearsOf)])) {
        const stored = (await tx.get('Occupancy', id))?.entries ?? [];
        const entries = [
          ...stored.filter(({ ownerId }) => !ids.includes(ownerId)),
          ...owned.filter((entry) => yearsOf(entry).includes(id)),
        ];
        tx.put('Occupancy', { id, entries });
      }
    });
  }
}
