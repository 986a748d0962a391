import { CalendarDays } from 'lucide-react';
import { lazy, Suspense, useState, type ComponentType } from 'react';
import { formatDay } from '#domain/days/format-day';
import { stayProblem } from '#domain/stays/stay-problem';
import { Button, ButtonRow } from '#ui/button';
import { Choice, ChoiceGroup, FieldRow, TextField } from '#ui/fields';
import { Notice } from '#ui/notice';
import type { StaySelection } from '#ui/stay-picker/selection';
import { useToday } from '#ui/use-today';
import { PartyFields } from '../stay/party-fields';
import { StayAvailability } from '../stay/stay-availability';
import type { StayCalendarProps } from '../stay/stay-calendar';
import { StayPrice } from '../stay/stay-price';
import { stayOf, typedDay } from '../stay/trip';
import type { FieldErrors, Plans } from './check-enquiry';

function PickerMissing() {
  return (
    <Notice tone="warning">
      Der Kalender konnte nicht geladen werden. Bitte tragen Sie Ihre Reisetage oben ein.
    </Notice>
  );
}

// A failed download must not take the page, and with it the half-written enquiry, down.
const StayCalendar = lazy<ComponentType<StayCalendarProps>>(() =>
  import('../stay/stay-calendar').then(
    (module) => ({ default: module.StayCalendar }),
    () => ({ default: PickerMissing }),
  ),
);

const DATE_FIELDS = [
  ['checkInDate', 'Anreise'],
  ['checkOutDate', 'Abreise'],
] as const;

interface TravelFieldsProps {
  plans: Plans;
  errors: FieldErrors;
  onChange: (changes: Partial<Plans>) => void;
}

export function TravelFields({ plans, errors, onChange }: TravelFieldsProps) {
  const today = useToday();
  const [picking, setPicking] = useState(false);
  const selection = {
    checkIn: typedDay(plans.checkInDate),
    checkOut: typedDay(plans.checkOutDate),
  };
  const stay = stayOf(selection);
  const isPossible = stay && today && stay.checkIn >= today && !stayProblem(stay, today);

  // Whoever names dates and no subject wants to book.
  const changeDates = (dates: Partial<Plans>) =>
    onChange({ ...dates, subject: plans.subject || 'booking' });
  const pick = ({ checkIn, checkOut }: StaySelection) =>
    changeDates({
      checkInDate: checkIn ? formatDay(checkIn) : '',
      checkOutDate: checkOut ? formatDay(checkOut) : '',
    });

  return (
    <>
      <FieldRow tight>
        {DATE_FIELDS.map(([name, label]) => (
          <TextField
            key={name}
            name={name}
            label={label}
            placeholder="TT.MM.JJJJ"
            autoComplete="off"
            value={plans[name]}
            error={errors[name]}
            onChange={({ target }) => changeDates({ [name]: target.value })}
          />
        ))}
      </FieldRow>
      <ButtonRow>
        <Button
          variant="secondary"
          disabled={!today}
          aria-expanded={picking}
          onClick={() => setPicking(!picking)}
        >
          <CalendarDays size={20} /> {picking ? 'Kalender schließen' : 'Im Kalender wählen'}
        </Button>
      </ButtonRow>
      {picking && today && (
        <Suspense fallback={<p>Der Kalender wird geladen …</p>}>
          <StayCalendar
            months={1}
            trip={{ ...plans, ...selection }}
            today={today}
            onChange={pick}
          />
        </Suspense>
      )}
      {isPossible && <StayAvailability stay={stay} today={today} onPick={pick} />}
      <PartyFields value={plans} onChange={onChange} ageError={errors.childAges} optional />
      <ChoiceGroup legend="Kostenlos für kleine Gäste">
        <Choice type="checkbox" name="wantsTravelCot" label="Reisebett" />
        <Choice type="checkbox" name="wantsHighChair" label="Hochstuhl" />
      </ChoiceGroup>
      {isPossible && <StayPrice stay={stay} party={plans} />}
    </>
  );
}
