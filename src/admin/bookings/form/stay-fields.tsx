import { CalendarRange } from 'lucide-react';
import { useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { turnoverDaysOnRequest } from '../../../../domain/availability/turnover';
import { countNights } from '../../../../domain/days/day';
import { formatDay, formatNights } from '../../../../domain/days/format-day';
import { stayWarnings } from '../../../../domain/pricing/quote';
import { Button, Columns, DayField, Notice, Row } from '../../kit';
import { StayVerdict } from '../stay/stay-verdict';
import type { Own, StayReview } from '../stay/use-stay-review';
import { usePriceList } from '../use-price-list';
import type { BookingDraft } from './booking-form';
import { FormSection } from './form-section';
import { PartyFields } from './party-fields';
import { StayCalendar } from './stay-calendar';

function StayWarnings({ review: { stay, others = [] } }: { review: StayReview }) {
  const guests = useWatch<BookingDraft, 'numberOfGuests'>({ name: 'numberOfGuests' });
  const { data } = usePriceList();
  if (!stay || !data) return null;
  const warnings = [
    ...turnoverDaysOnRequest(stay, others, data.settings.sameDayTurnover).map(
      (day) =>
        `Am ${formatDay(day)} reisen Gäste ab und an. Bitte prüfen Sie, ob die Zeit zum Reinigen reicht.`,
    ),
    ...stayWarnings({ ...stay, guests, childAges: [] }, data.tariffs),
  ];
  if (warnings.length === 0) return null;
  return (
    <Notice tone="warning">
      {warnings.map((warning) => (
        <div key={warning}>{warning}</div>
      ))}
    </Notice>
  );
}

export function StayFields({ review, own }: { review: StayReview; own: Own }) {
  const { getValues } = useFormContext<BookingDraft>();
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
      <StayWarnings review={review} />
    </FormSection>
  );
}
