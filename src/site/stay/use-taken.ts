import { isTurnoverRoutine } from '#domain/availability/turnover';
import { DEFAULT_SETTINGS } from '#domain/settings/public-settings';
import { useAvailability } from '#api/availability/availability';
import { useSettings } from '../live/use-facts';

/** `taken` is undefined unless the latest request succeeded: an old answer calls nothing free. */
export function useTaken() {
  const { data, error, refetch } = useAvailability();
  const turnover = (useSettings() ?? DEFAULT_SETTINGS).sameDayTurnover;
  return {
    taken: error ? undefined : data,
    error,
    refetch,
    turnover,
    turnoverOnRequest: !isTurnoverRoutine(turnover),
  };
}
