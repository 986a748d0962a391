import { spanOf, stayEntry, type ImportedStay } from '#domain/calendars/imported-stay';
import { ALL, type Row } from '../../data/rows';
import { replaceEntry } from '../occupancy';
import type { Transaction } from '../transaction';

/** Writes a portal stay together with the nights that it holds. */
export async function storeStay(tx: Transaction, stay: ImportedStay): Promise<Row<'ImportedStay'>> {
  const before = await tx.get('ImportedStay', stay.id);
  await replaceEntry(tx, stay.id, before && spanOf(before), stayEntry(stay));
  return tx.put('ImportedStay', { ...stay, listKey: ALL });
}

export async function removeStay(tx: Transaction, stay: ImportedStay): Promise<void> {
  await replaceEntry(tx, stay.id, spanOf(stay), undefined);
  await tx.delete('ImportedStay', stay.id);
}
