import { Refusal } from '#domain/refusal';
import { UPKEEP } from '#domain/upkeep/upkeep';
import type { Operation } from '../../shared/resolver';
import { deleteRows } from '../../shared/transact';
import { checkOccupancy } from './check-occupancy';
import { findDifferences } from './find-differences';
import { rebuildOccupancy } from './rebuild-occupancy';

export const settleUpkeep: Operation<'settleUpkeep'> = async ({ input: { id } }) => {
  if (id === UPKEEP.occupancy) {
    await rebuildOccupancy((await findDifferences()).map(({ ownerId }) => ownerId));
    return checkOccupancy();
  }
  if (id !== UPKEEP.tariffs) throw new Refusal('NOT_FOUND', 'Diesen Hinweis gibt es nicht.');
  await deleteRows('Upkeep', [id]);
  return [];
};
