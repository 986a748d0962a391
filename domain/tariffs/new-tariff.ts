import { yearOf, type Day } from '../days/day';
import type { Tariff } from '../pricing/tariff';
import { currentTariff } from '../texts/current-tariff';
import { standardTariffs } from './standard-tariffs';
import { surchargeOf } from './surcharge';
import { NEW_TARIFF } from './tariff-input';

/** A new season starts with the house's present rules, so that only its dates and price differ. */
export function newTariffStart(tariffs: readonly Tariff[], today: Day) {
  const model =
    currentTariff(today, tariffs) ?? currentTariff(today, standardTariffs(yearOf(today)));
  const { extraPersonRate, extraAdultRate, cleaningFee } = model ?? {};
  const { minimumStay, maxGuests, shortStayNights } = model ?? {};
  const rules = {
    extraPersonRate,
    extraAdultRate,
    cleaningFee,
    minimumStay,
    maxGuests,
    shortStayNights,
  };
  return { fields: { ...NEW_TARIFF, ...rules }, surcharge: model && surchargeOf(model) };
}
