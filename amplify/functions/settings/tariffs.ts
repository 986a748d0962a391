import { yearOf } from '#domain/days/day';
import { parseInput } from '#domain/input/parse-input';
import type { Tariff } from '#domain/pricing/tariff';
import { Refusal } from '#domain/refusal';
import { markedDaysInput, tariffsForDays } from '#domain/tariffs/price-days';
import { NEW_TARIFF, tariffInput } from '#domain/tariffs/tariff-input';
import { copiedTariffs, tariffsOfYear } from '#domain/tariffs/tariff-years';
import type { Operation } from '../../shared/resolver';
import { openRecord, recordFields } from '../../shared/save-record';
import { addTariffs, openTariffYears } from './tariff-years';
import { requireVersion, transact } from '../../shared/transact';
import { allRows } from '../../shared/tables';

/** So that replacing one year, or adding three, fits one transaction. */
const MAX_PER_YEAR = 30;

function requireRoomIn(year: number, tariffs: readonly Tariff[]): void {
  if (tariffsOfYear(year, tariffs).length <= MAX_PER_YEAR) return;
  throw new Refusal('LIMIT', `Ein Jahr kann höchstens ${MAX_PER_YEAR} Preise haben.`);
}

export const savePricingConfig: Operation<'savePricingConfig'> = ({ input }, caller) =>
  transact(async (tx) => {
    const { stored, stamp } = await openRecord(tx, 'PricingConfig', input, caller);
    const fields = recordFields(tariffInput, stored, input);
    const others = (await allRows('PricingConfig')).filter(({ id }) => id !== stamp.id);
    requireRoomIn(yearOf(fields.validFrom), [...others, fields]);
    return tx.put('PricingConfig', { ...(stored ?? NEW_TARIFF), ...fields, ...stamp });
  });

/** Sent twice, the second request finds the tariffs that the first laid, and changes those. */
export const priceDays: Operation<'priceDays'> = ({ input }, { userId }) =>
  transact(async (tx) => {
    const tariffs = await openTariffYears(tx);
    const { changed, added } = tariffsForDays(parseInput(markedDaysInput, input), tariffs);
    for (const { validFrom } of added) requireRoomIn(yearOf(validFrom), [...tariffs, ...added]);
    for (const tariff of changed) {
      const version = tariff.version ?? 0;
      requireVersion((await tx.get('PricingConfig', tariff.id)) ?? {}, version);
      tx.put('PricingConfig', { ...tariff, version: version + 1 });
    }
    addTariffs(tx, added, userId);
    return changed.length + added.length;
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
