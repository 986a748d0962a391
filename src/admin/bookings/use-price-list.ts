import type { PriceList } from '../../../domain/bookings/price-booking';
import { usePublicSettings } from '../../api/catalogue/public-settings';
import { useTariffs } from '../../api/catalogue/tariffs';

/** Tariffs and settings as one query. */
export function usePriceList() {
  const tariffs = useTariffs();
  const settings = usePublicSettings();
  const data: PriceList | undefined = tariffs.data &&
    settings.data && { tariffs: tariffs.data, settings: settings.data };
  return {
    data,
    error: tariffs.error ?? settings.error,
    isFetching: tariffs.isFetching || settings.isFetching,
    refetch: () => Promise.all([tariffs.refetch(), settings.refetch()]),
  };
}
