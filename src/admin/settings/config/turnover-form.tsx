import { useWatch } from 'react-hook-form';
import { isTurnoverRoutine } from '#domain/availability/turnover';
import { TURNOVER } from '#domain/settings/public-definitions';
import { CheckboxField, Columns, Notice, NumberField, SettingForm, TimeField } from '#kit';
import { SaveOnChange } from './save-on-change';

function CleaningTimeWarning() {
  const { data: turnover } = TURNOVER.schema.safeParse(useWatch());
  if (!turnover?.allowSameDayTurnover || isTurnoverRoutine(turnover)) return null;
  return (
    <Notice tone="warning">
      Zwischen Check-out und Check-in bleibt zu wenig Zeit für die Reinigung. Wechseltage stehen
      deshalb weiter „auf Anfrage“ im Kalender.
    </Notice>
  );
}

export function TurnoverForm() {
  return (
    <SettingForm
      setting={TURNOVER}
      title="An- und Abreise"
      intro="Jede Änderung hier wird sofort gespeichert."
      savesItself
    >
      <SaveOnChange>
        <CheckboxField
          name="allowSameDayTurnover"
          label="Gästewechsel am selben Tag erlauben"
          hint="Sonst zeigt der Kalender solche Tage „auf Anfrage“, und Sie werden vor dem Buchen gewarnt."
        />
        <Columns>
          <TimeField name="checkoutTime" label="Check-out bis" />
          <TimeField name="checkinTime" label="Check-in ab" />
          <NumberField name="cleaningTimeMinutes" label="Reinigungszeit" unit="Min." />
        </Columns>
        <CleaningTimeWarning />
      </SaveOnChange>
    </SettingForm>
  );
}
