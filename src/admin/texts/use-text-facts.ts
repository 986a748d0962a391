import { config } from '#amplify/config';
import { usePublicSettings } from '#api/settings/public-settings';
import { useTariffs } from '#api/tariffs/tariffs';
import { joinQueries, useCurrentDay } from '#kit';

/** What the site would fill a text's placeholders from today. */
export function useTextFacts() {
  const settings = usePublicSettings();
  const tariffs = useTariffs();
  const today = useCurrentDay();
  const facts = settings.data &&
    tariffs.data && { settings: settings.data, tariffs: tariffs.data, today, deployment: config };
  return joinQueries(facts, [settings, tariffs]);
}
