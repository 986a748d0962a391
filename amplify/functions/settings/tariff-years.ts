import { randomUUID } from 'node:crypto';
import { berlinDay } from '#domain/days/berlin-time';
import type { Tariff } from '#domain/pricing/tariff';
import { missingTariffs } from '#domain/tariffs/tariff-years';
import type { Row } from '../../data/rows';
import { allRows } from '../../shared/tables';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';

/** Every writer of whole years writes this row too, so that two cannot fill the same year. */
const LOCK = 'tariff-years';

export async function openTariffYears(tx: Transaction): Promise<Row<'PricingConfig'>[]> {
  await tx.get('Claim', LOCK);
  return allRows('PricingConfig');
}

export function addTariffs(tx: Transaction, tariffs: readonly Tariff[], createdBy?: string): void {
  const createdAt = tx.now.toISOString();
  for (const tariff of tariffs) {
    tx.put('PricingConfig', { ...tariff, id: randomUUID(), version: 1, createdAt, createdBy });
  }
  if (tariffs.length > 0) tx.put('Claim', { id: LOCK });
}

export function addMissingYears(createdBy?: string): Promise<number> {
  return transact(async (tx) => {
    const missing = missingTariffs(await openTariffYears(tx), berlinDay(tx.now));
    addTariffs(tx, missing, createdBy);
    return missing.length;
  });
}
