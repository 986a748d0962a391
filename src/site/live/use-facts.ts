import type { Day } from '#domain/days/day';
import type { PublicSettings } from '#domain/settings/public-settings';
import { currentTariff } from '#domain/texts/current-tariff';
import { usePublicSettings } from '#api/settings/public-settings';
import { useTariffs, type PricingConfig } from '#api/tariffs/tariffs';
import { useToday } from '#ui/use-today';

/** Everything that a figure on the site can come from. None of it is in the built pages. */
export interface Facts {
  settings: PublicSettings;
  tariffs: PricingConfig[];
  /** The tariff that general statements follow. */
  tariff: PricingConfig | undefined;
  today: Day;
}

export const useSettings = (): PublicSettings | undefined => usePublicSettings().data;

export function useFacts() {
  const settings = usePublicSettings();
  const tariffs = useTariffs();
  const today = useToday();
  const error = settings.error ?? tariffs.error;
  const facts: Facts | undefined =
    !error && settings.data && tariffs.data && today
      ? {
          settings: settings.data,
          tariffs: tariffs.data,
          tariff: currentTariff(today, tariffs.data),
          today,
        }
      : undefined;
  return { facts, error, retry: () => Promise.all([settings.refetch(), tariffs.refetch()]) };
}
