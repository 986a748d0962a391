import { berlinDay } from '#domain/days/berlin-time';
import { yearOf } from '#domain/days/day';
import { missingTariffs } from '#domain/tariffs/tariff-years';
import { tariffFinding, tariffsNotice, UPKEEP } from '#domain/upkeep/upkeep';
import { queueNotice } from '../../shared/outbox/queue-notice';
import { transact } from '../../shared/transact';
import { addTariffs, openTariffYears } from './tariff-years';

/** Adds the years that have no prices. Guests see them at once, so the hosts are asked to look. */
export function extendTariffs(): Promise<void> {
  return transact(async (tx) => {
    const missing = missingTariffs(await openTariffYears(tx), berlinDay(tx.now));
    if (missing.length === 0) return;
    addTariffs(tx, missing);
    const added = [...new Set(missing.map(({ validFrom }) => tariffFinding(yearOf(validFrom))))];
    const unchecked = (await tx.get('Upkeep', UPKEEP.tariffs))?.findings ?? [];
    tx.put('Upkeep', { id: UPKEEP.tariffs, findings: [...new Set([...unchecked, ...added])] });
    await queueNotice(tx, tariffsNotice(added));
  });
}
