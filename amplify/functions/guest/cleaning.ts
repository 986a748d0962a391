import { CLEANER_LINK, PLAN_DAYS, type Turnover } from '#domain/arrival/cleaning-plan';
import { berlinDay, berlinInstant } from '#domain/days/berlin-time';
import { addDays } from '#domain/days/day';
import { formatDay } from '#domain/days/format-day';
import { Refusal } from '#domain/refusal';
import { loadCleaningPlan } from '../../shared/arrival/load-cleaning-plan';
import { idFrom } from '../../shared/ids';
import { queueNotice } from '../../shared/outbox/queue-notice';
import type { Operation } from '../../shared/resolver';
import { loadPrivateSetting } from '../../shared/settings';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';

async function openPlan(token: string): Promise<Turnover[]> {
  const link = await loadPrivateSetting(CLEANER_LINK);
  // Hashes, so that the time which comparing takes tells nothing of the token.
  if (!link.token || idFrom(token) !== idFrom(link.token))
    throw new Refusal('NOT_FOUND', 'Dieser Link ist nicht oder nicht mehr gültig.');
  return loadCleaningPlan(berlinDay(new Date()));
}

export const getCleaningPlan: Operation<'getCleaningPlan'> = ({ token }) => openPlan(token);

/** The hosts hear of it once, however often the tick is taken back and set again. */
async function tick(tx: Transaction, { id, arrival, preparation }: Turnover): Promise<void> {
  const lastShown = addDays(berlinDay(tx.now), PLAN_DAYS.back + PLAN_DAYS.ahead);
  await tx.get('Cleaning', id);
  tx.put('Cleaning', {
    id,
    doneAt: tx.now.toISOString(),
    preparedFor: preparation,
    purgeAt: berlinInstant(lastShown, '24:00').getTime() / 1000,
  });
  const message = arrival
    ? `Alles ist bereit für die Anreise am ${formatDay(arrival)}.`
    : 'Die Reinigung ist erledigt.';
  const notice = { title: 'Die Wohnung ist fertig', message, path: '/admin' };
  await queueNotice(tx, notice, { id: idFrom('cleaning-notice', id, preparation) });
}

export const tickCleaning: Operation<'tickCleaning'> = async ({ input }) => {
  const turnover = (await openPlan(input.token)).find(({ id }) => id === input.id);
  if (!turnover || (input.isDone && turnover.preparation !== input.preparation))
    throw new Refusal('STALE', 'Der Plan hat sich geändert. Bitte sehen Sie ihn noch einmal an.');
  if (!turnover.mayTick)
    throw new Refusal('INVALID', 'Abhaken können Sie erst ab dem Tag der Abreise.');
  if (!input.isDone) await transact((tx) => tx.delete('Cleaning', turnover.id));
  else if (!turnover.doneAt) await transact((tx) => tick(tx, turnover));
  return openPlan(input.token);
};
