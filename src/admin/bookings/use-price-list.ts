import type { PriceList } from '../../../domain/bookings/price-booking';
import { usePublicSettings } from '../../api/catalogue/public-settings';
import { useTariffs } from '../../api/catalogue/tariffs';
import { joinQueries } from '../kit';

/** Tariffs and settings as one query. */
export function usePriceList() {
  const tariffs = useTariffs();
  const settings = usePublicSettings();
  const data: PriceList | undefined = tariffs.data &&
    settings.data && { tariffs: tariffs.data, settings: settings.data };
  return joinQueries(data, [tariffs, settings]);
}
