import { useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { addDays, addMonths, later, yearOf, type Day } from '#domain/days/day';
import { holidayOn } from '#domain/holidays/holidays';
import { LIMITS } from '#domain/limits';
import { arrivalProblem, latestArrival } from '#domain/stays/stay-problem';
import { useOccupiedPeriods } from '#api/availability/occupied-periods';
import type { DayMark } from '#ui/stay-picker/day-mark';
import type { StaySelection } from '#ui/stay-picker/selection';
import { StayPicker } from '#ui/stay-picker/stay-picker';
import { useNarrowScreen } from '#ui/use-narrow-screen';
import { currentDay, Muted, Notice } from '#kit';
import { HolidaySource } from '../../holidays/holiday-legend';
import { useHolidays } from '../../holidays/use-holidays';
import { periodsOfOthers, possibleStay, type Own } from '../stay/use-stay-review';
import type { BookingDraft } from './booking-form';

const HOLIDAY_MARKS: Record<'public' | 'school', DayMark> = {
  public: { look: 'dotted', label: 'Feiertag' },
  school: { look: 'topped', label: 'Schulferien' },
};

/** Three months from the one before check-in; on a phone, the month of check-in alone. */
export function StayCalendar({ own }: { own: Own }) {
  const { control, setValue, formState } = useFormContext<BookingDraft>();
  const [checkIn, checkOut] = useWatch({ control, name: ['checkInDate', 'checkOutDate'] });
  const today = currentDay();
  const periods = useOccupiedPeriods(today, addDays(latestArrival(today), LIMITS.stayNights));
  const isNarrow = useNarrowScreen();
  const holidays = useHolidays(yearOf(today), LIMITS.arrivalYearsAhead + 1);
  const markOf = (day: Day) => {
    const holiday = holidayOn(day, holidays);
    return holiday && HOLIDAY_MARKS[holiday.kind];
  };

  // A typed check-in turns the pages; a clicked one must leave them under the pointer.
  const [view, setView] = useState<{ around: Day; checkIn?: Day }>({ around: today });
  if (checkIn && checkIn !== view.checkIn && !arrivalProblem(checkIn, today)) {
    setView({ around: checkIn, checkIn });
  }

  function pick(selection: StaySelection) {
    const options = { shouldDirty: true, shouldValidate: formState.isSubmitted };
    setView({ ...view, checkIn: selection.checkIn });
    setValue('checkInDate', selection.checkIn ?? null, options);
    setValue('checkOutDate', selection.checkOut ?? null, options);
  }

  const startMonth = later(today, addMonths(view.around, isNarrow ? 0 : -1));
  return (
    <>
      {periods.isError && (
        <Notice tone="warning">
          Die Belegung ist unbekannt, weil sie nicht geladen werden konnte.
        </Notice>
      )}
      <StayPicker
        key={startMonth}
        taken={periods.data && !periods.isError ? periodsOfOthers(periods.data, own) : undefined}
        value={{
          checkIn: checkIn ?? undefined,
          checkOut: possibleStay(checkIn, checkOut)?.checkOut,
        }}
        onChange={pick}
        markOf={markOf}
        today={today}
        startMonth={startMonth}
        months={isNarrow ? 1 : 3}
      />
      <Muted>Vergangene oder belegte Tage tragen Sie oben als Datum ein.</Muted>
      <HolidaySource />
    </>
  );
}
