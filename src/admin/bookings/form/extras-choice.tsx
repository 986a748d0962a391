import { useEffect } from 'react';
import { useFormContext } from 'react-hook-form';
import { serviceText } from '#domain/bookings/service-input';
import { formatCents, sum, toCents } from '#domain/money/cents';
import type { FollowedExtras } from '#domain/offers/follow-stay';
import type { BookedStay } from '#domain/stays/booked-stay';
import type { BookingService } from '#api/bookings/booking-services';
import type { Booking } from '#api/bookings/bookings';
import { RadioField } from '#kit';
import type { BookingDraft } from './booking-form';
import { useFollowedExtras } from './use-followed-extras';

const NAMED = 3;

function listOf(services: readonly BookingService[]): string {
  const more = services.length > NAMED ? ` und ${services.length - NAMED} weitere` : '';
  return services.slice(0, NAMED).map(serviceText).join(', ') + more;
}

function outcomeOf({ moved, dropped }: FollowedExtras<BookingService>): string {
  const less = formatCents(sum(dropped.map(({ totalPrice }) => toCents(totalPrice))));
  return [
    moved.length > 0 && `Neu: ${listOf(moved)}.`,
    dropped.length > 0 && `Es entfällt: ${listOf(dropped)} (zusammen ${less}).`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Asked where the new dates strand an extra. No answer is ticked: each one changes what the guest gets. */
export function ExtrasChoice({ before, after }: { before: Booking; after: BookedStay }) {
  const { setValue } = useFormContext<BookingDraft>();
  const follow = useFollowedExtras(before, after);
  const [move, drop] = [follow('MOVE'), follow('DROP')];
  const isAsked = drop.dropped.length > 0;
  const canMove = move.moved.length > 0;
  useEffect(() => {
    setValue('strandedExtras', isAsked ? 'UNANSWERED' : 'KEEP');
  }, [setValue, isAsked, canMove]);

  if (!isAsked) return null;
  return (
    <RadioField
      name="strandedExtras"
      label="Was wird aus den Extras an den bisherigen Tagen?"
      options={[
        ...(canMove ? [{ value: 'MOVE', label: 'Mitverschieben', hint: outcomeOf(move) }] : []),
        { value: 'DROP', label: 'Streichen', hint: outcomeOf(drop) },
        { value: 'KEEP', label: 'Vorerst stehen lassen', hint: 'Sie bleiben im Gesamtpreis.' },
      ]}
    />
  );
}
