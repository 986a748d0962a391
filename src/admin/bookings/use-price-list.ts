import type { PriceList } from '#domain/bookings/price-booking';
import { usePublicSettings } from '#api/settings/public-settings';
import { useTariffs } from '#api/tariffs/tariffs';
import { joinQueries } from '#kit';

/** Tariffs and settings as one query. */
export function usePriceList() {
  const tariffs = useTariffs();
  const settings = usePublicSettings();
  const data: PriceList | undefined = tariffs.data &&
    settings.data && { tariffs: tariffs.data, settings: settings.data };
  return joinQueries(data, [tariffs, settings]);
}
