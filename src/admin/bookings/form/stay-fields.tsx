import { CalendarRange } from 'lucide-react';
import { useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { countNights } from '#domain/days/day';
import { formatNights } from '#domain/days/format-day';
import type { Booking } from '#api/bookings/bookings';
import { Button, Columns, DayField, Row } from '#kit';
import { StayVerdict } from '../stay/stay-verdict';
import { StayWarnings, useStayWarnings } from '../stay/stay-warnings';
import type { Own, StayReview } from '../stay/use-stay-review';
import type { BookingDraft } from './booking-form';
import { FormSection } from './form-section';
import { MoveChoices } from './move-choices';
import { PartyFields } from './party-fields';
import { StayCalendar } from './stay-calendar';

interface StayFieldsProps {
  review: StayReview;
  own: Own;
  before?: Booking;
}

export function StayFields({ review, own, before }: StayFieldsProps) {
  const { control, getValues } = useFormContext<BookingDraft>();
  const warnings = useStayWarnings(review, useWatch({ control, name: 'numberOfGuests' }));
  const [showsCalendar, setShowsCalendar] = useState(!getValues('checkOutDate'));
  return (
    <FormSection title="Aufenthalt">
      <Columns>
        <DayField name="checkInDate" label="Check-in" required />
        <DayField name="checkOutDate" label="Check-out" required />
      </Columns>
      <Row>
        <Button
          small
          icon={CalendarRange}
          aria-expanded={showsCalendar}
          onClick={() => setShowsCalendar(!showsCalendar)}
        >
          {showsCalendar ? 'Belegung ausblenden' : 'Belegung anzeigen'}
        </Button>
      </Row>
      {showsCalendar && <StayCalendar own={own} />}
      <StayVerdict review={review}>
        {review.stay && !review.conflicts?.length && formatNights(countNights(review.stay))}
      </StayVerdict>
      <PartyFields />
      <StayWarnings warnings={warnings} />
      {before && <MoveChoices before={before} />}
    </FormSection>
  );
}
