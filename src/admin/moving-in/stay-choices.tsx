import { BOOKING_SOURCE_LABELS, isFirm } from '#domain/bookings/booking-values';
import type { PlannedRow } from '#domain/moving-in/plan';
import { isPaidInFull, PAID_LABELS } from '#domain/moving-in/stay-to-store';
import { CheckboxField, optionsOf, RadioField, SelectField, useCurrentDay } from '#kit';

export function StayChoices(props: { plan: readonly PlannedRow[]; lacksSource: boolean }) {
  const today = useCurrentDay();
  const stays = props.plan.flatMap(({ toStore }) => toStore?.stay ?? []).filter(isFirm);
  const open = stays.filter(
    (stay) => stay.checkOutDate < today && stay.price && !isPaidInFull(stay),
  );
  return (
    <>
      <RadioField
        name="paid"
        label="Welche Aufenthalte sind schon bezahlt?"
        options={optionsOf(PAID_LABELS)}
        hint={
          open.length > 0 &&
          `Vergangene, die nicht ganz bezahlt sind: ${open.length}. Sie stehen dann als offen unter „Heute“.`
        }
      />
      {props.lacksSource && (
        <SelectField
          name="source"
          label="Quelle, wo die Datei keine nennt"
          options={optionsOf(BOOKING_SOURCE_LABELS)}
        />
      )}
      {stays.some(({ checkOutDate }) => checkOutDate >= today) && (
        <CheckboxField
          name="sendsMails"
          label="Künftige Gäste bekommen ab jetzt die automatischen E-Mails"
          hint="Auch Zahlungserinnerungen. Sie können das später in jeder Buchung einschalten."
        />
      )}
    </>
  );
}
