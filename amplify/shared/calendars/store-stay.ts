import { periodSpan } from '#domain/availability/period';
import { spanOf, stayEntry, type ImportedStay } from '#domain/calendars/imported-stay';
import { issuesOf, mayHaveIssue, surroundingsOf } from '#domain/calendars/stay-issues';
import { berlinDay } from '#domain/days/berlin-time';
import { ALL, type Row } from '../../data/rows';
import { occupancyIn, replaceEntry } from '../occupancy';
import type { Transaction } from '../transaction';

/** Keeps a stay in "Heute" past its departure for as long as something about it is unsettled. */
async function isWatched(tx: Transaction, stay: ImportedStay): Promise<boolean> {
  if (!mayHaveIssue(stay)) return false;
  const today = berlinDay(tx.now);
  if (stay.checkOutDate > today) return true;
  const entries = await occupancyIn(tx, periodSpan(...surroundingsOf([stay], today)));
  return issuesOf(stay, entries).length > 0;
}

/** Writes a portal stay together with the nights that it holds. */
export async function storeStay(tx: Transaction, stay: ImportedStay): Promise<Row<'ImportedStay'>> {
  const before = await tx.get('ImportedStay', stay.id);
  await replaceEntry(tx, stay.id, before && spanOf(before), stayEntry(stay));
  const watchKey = (await isWatched(tx, stay)) ? ALL : null;
  return tx.put('ImportedStay', { ...stay, listKey: ALL, watchKey });
}

export async function removeStay(tx: Transaction, stay: ImportedStay): Promise<void> {
  await replaceEntry(tx, stay.id, spanOf(stay), undefined);
  await tx.delete('ImportedStay', stay.id);
}
