import { yearOf } from '#domain/days/day';
import { Refusal } from '#domain/refusal';
import { NEW_TARIFF, tariffInput } from '#domain/tariffs/tariff-input';
import { copiedTariffs, tariffsOfYear } from '#domain/tariffs/tariff-years';
import type { Operation } from '../../shared/resolver';
import { openRecord, recordFields } from '../../shared/save-record';
import { addTariffs, openTariffYears } from './tariff-years';
import { transact } from '../../shared/transact';
import { allRows } from '../../shared/tables';

/** So that replacing one year, or adding three, fits one transaction. */
const MAX_PER_YEAR = 30;

async function requireRoomIn(year: number, id: string): Promise<void> {
  const others = tariffsOfYear(year, await allRows('PricingConfig')).filter((row) => row.id !== id);
  if (others.length < MAX_PER_YEAR) return;
  throw new Refusal('LIMIT', `Ein Jahr kann höchstens ${MAX_PER_YEAR} Preise haben.`);
}

export const savePricingConfig: Operation<'savePricingConfig'> = ({ input }, caller) =>
  transact(async (tx) => {
    const { stored, stamp } = await openRecord(tx, 'PricingConfig', input, caller);
    const fields = recordFields(tariffInput, stored, input);
    await requireRoomIn(yearOf(fields.validFrom), stamp.id);
    return tx.put('PricingConfig', { ...(stored ?? NEW_TARIFF), ...fields, ...stamp });
  });

interface CopyOptions {
  replaceNextYear?: boolean | null;
  createdBy?: string;
}

export const copyTariffYear = (year: number, { replaceNextYear, createdBy }: CopyOptions) =>
  transact(async (tx) => {
    const tariffs = await openTariffYears(tx);
    const copies = copiedTariffs(tariffs, year, year + 1);
    if (copies.length === 0) {
      throw new Refusal('NOT_FOUND', `${year} hat keine Preise, die sich übernehmen lassen.`);
    }
    const replaced = tariffsOfYear(year + 1, tariffs);
    if (replaced.length > 0 && !replaceNextYear) {
      throw new Refusal('DUPLICATE', `Für ${year + 1} gibt es schon Preise.`);
    }
    for (const { id } of replaced) await tx.delete('PricingConfig', id);
    addTariffs(tx, copies, createdBy);
    return copies.length;
  });
