import { addHours, getUnixTime } from 'date-fns';
import { berlinDay } from '#domain/days/berlin-time';
import type { DailyCap } from '#domain/outbox/daily-caps';
import { idFrom } from '../ids';
import { reportFailure } from '../report-failure';
import { countUp } from '../tables';
import type { Transaction } from '../transaction';
import { queueNotice } from './queue-notice';

/** A count that fails is no reason to lose what is being counted. */
function countAsFirst(error: unknown): number {
  reportFailure('Counting towards a cap', error);
  return 1;
}

async function countOne(tx: Transaction, { name, most }: DailyCap, of?: string): Promise<number> {
  const id = `${name}/${berlinDay(tx.now)}`;
  const purgeAt = addHours(tx.now, 48);
  // Everybody shares this row. Within the transaction, a crowd would fight over it.
  if (of === undefined) return tx.once(id, () => countUp(id, purgeAt).catch(countAsFirst));
  const own = `${id}/${idFrom(of)}`;
  const value = ((await tx.get('Counter', own))?.value ?? 0) + 1;
  if (value <= most) tx.put('Counter', { id: own, value, purgeAt: getUnixTime(purgeAt) });
  return value;
}

/**
 * Counts one more for today, in all or `of` one address, which is not stored. Past the cap the
 * hosts are told, once a day for each cap. Needs to write `Counter`.
 */
export async function isWithinCap(tx: Transaction, cap: DailyCap, of?: string): Promise<boolean> {
  if ((await countOne(tx, cap, of)) <= cap.most) return true;
  await queueNotice(tx, cap.notice, { id: idFrom('cap', cap.name, berlinDay(tx.now)) });
  return false;
}
