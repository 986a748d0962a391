import { useEffect } from 'react';
import { useFormContext } from 'react-hook-form';
import { keptDeadlinesProblem } from '#domain/bookings/booking-slips';
import type { Day } from '#domain/days/day';
import { formatDay } from '#domain/days/format-day';
import type { Booking } from '#api/bookings/bookings';
import { Notice, RadioField } from '#kit';
import type { BookingDraft } from './booking-form';

export function DeadlinesChoice({ before, arrival }: { before: Booking; arrival: Day }) {
  const { setValue } = useFormContext<BookingDraft>();
  const oldArrival = before.deadlinesFrom ?? before.checkInDate;
  const endTooLate = Boolean(keptDeadlinesProblem(before.terms, oldArrival, arrival));
  useEffect(() => {
    if (endTooLate) setValue('keepDeadlines', false);
  }, [setValue, endTooLate]);

  if (endTooLate) {
    return (
      <Notice title="Es gelten die neuen Stornofristen">
        Die bisherigen, für eine Anreise am {formatDay(oldArrival)}, würden erst nach der neuen
        Anreise enden.
      </Notice>
    );
  }
  return (
    <RadioField
      name="keepDeadlines"
      label="Welche Stornofristen gelten?"
      options={[
        { value: true, label: `Die bisherigen, für eine Anreise am ${formatDay(oldArrival)}` },
        { value: false, label: `Die neuen, für eine Anreise am ${formatDay(arrival)}` },
      ]}
    />
  );
}
