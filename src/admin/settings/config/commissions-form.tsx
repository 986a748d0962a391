import { BOOKING_SOURCE_LABELS, PORTAL_SOURCES } from '#domain/bookings/booking-values';
import { COMMISSIONS } from '#domain/bookings/commission';
import { Columns, NumberField, SettingForm } from '#kit';

export function CommissionsForm() {
  return (
    <SettingForm
      setting={COMMISSIONS}
      title="Provision der Portale"
      intro="Gilt für neue Buchungen aus dem Portal. Bitte vergleichen Sie die Sätze mit Ihrem Vertrag; in jeder Buchung können Sie den Betrag ändern."
    >
      <Columns>
        {PORTAL_SOURCES.map((source) => (
          <NumberField
            key={source}
            name={source}
            label={BOOKING_SOURCE_LABELS[source]}
            decimal
            unit="%"
          />
        ))}
      </Columns>
    </SettingForm>
  );
}
