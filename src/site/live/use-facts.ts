import type { Day } from '#domain/days/day';
import type { PublicSettings } from '#domain/settings/public-settings';
import { currentTariff } from '#domain/texts/current-tariff';
import { usePublishedDay } from '#api/public/use-published';
import { usePublicSettings } from '#api/settings/public-settings';
import { useShownTariffs, type ShownTariff } from '#api/tariffs/shown-tariffs';
import { useToday } from '#ui/use-today';

/** Everything that a figure on the site can come from. */
export interface Facts {
  settings: PublicSettings;
  tariffs: ShownTariff[];
  /** The tariff that general statements follow. */
  tariff: ShownTariff | undefined;
  /** Until a page is hydrated, the day on which it was published: keep it in no state. */
  today: Day;
}

export const useSettings = (): PublicSettings | undefined => usePublicSettings().data;

export function useFacts() {
  const settings = usePublicSettings();
  const tariffs = useShownTariffs();
  const publishedDay = usePublishedDay();
  const today = useToday() ?? publishedDay;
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
