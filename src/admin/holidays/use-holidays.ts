import { useMemo } from 'react';
import { holidaysOf, type Holiday } from '#domain/holidays/holidays';
import { useChosenRegions } from '#api/holidays/holiday-regions';

/** Without the school holidays while they load or fail; `HolidayLegend` says so. */
export function useHolidays(firstYear: number, years = 1): Holiday[] {
  const { data } = useChosenRegions();
  return useMemo(
    () =>
      holidaysOf(
        Array.from({ length: years }, (_, n) => firstYear + n),
        data ?? [],
      ),
    [firstYear, years, data],
  );
}
