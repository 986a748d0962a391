import { PAYMENT, STAY } from '#domain/settings/public-definitions';
import { Columns, NumberField, RadioField, SettingForm, TimeField } from '#kit';

const SEASON_OPTIONS = [
  { value: 'ARRIVAL', label: 'Alle Nächte kosten den Preis des Anreisetags' },
  { value: 'PER_NIGHT', label: 'Jede Nacht kostet den Preis ihrer Saison' },
];

export function StayForm() {
  return (
    <SettingForm
      setting={STAY}
      title="Aufenthalt"
      intro="Mindestaufenthalt und Höchstzahl der Gäste stehen beim jeweiligen Preis."
    >
      <RadioField
        name="seasonRule"
        label="Wenn ein Aufenthalt in eine andere Saison reicht"
        options={SEASON_OPTIONS}
      />
      <Columns>
        <NumberField name="includedGuests" label="Personen im Grundpreis" />
        <NumberField name="childFromAge" label="Kinder zahlen ab" unit="Jahren" />
        <NumberField name="adultFromAge" label="Erwachsenenpreis ab" unit="Jahren" />
      </Columns>
      <Columns>
        <TimeField name="quietFrom" label="Nachtruhe ab" />
        <TimeField name="quietUntil" label="Nachtruhe bis" />
        <NumberField
          name="replyWithinHours"
          label="Antwort auf Anfragen innerhalb von"
          unit="Std."
        />
      </Columns>
    </SettingForm>
  );
}

export function PaymentForm() {
  return (
    <SettingForm
      setting={PAYMENT}
      title="Zahlung"
      intro="Wird eine Buchung erst nach der Frist für die Restzahlung bestätigt, ist alles sofort fällig."
    >
      <Columns>
        <NumberField
          name="depositPercent"
          label="Anzahlung"
          unit="%"
          hint="Vom Preis der Unterkunft."
        />
        <NumberField
          name="depositDueDays"
          label="Anzahlung fällig nach"
          unit="Tagen"
          hint="Ab der Bestätigung."
        />
        <NumberField
          name="balanceDueDays"
          label="Restzahlung fällig"
          unit="Tage"
          hint="Vor der Anreise."
        />
      </Columns>
    </SettingForm>
  );
}
