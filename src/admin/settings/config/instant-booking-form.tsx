import { useWatch } from 'react-hook-form';
import { LIMITS } from '#domain/limits';
import { INSTANT_BOOKING } from '#domain/settings/public-definitions';
import { CheckboxField, Columns, Notice, NumberField, SettingForm } from '#kit';

function BeforeYouStart() {
  if (!useWatch({ name: 'enabled' })) return null;
  return (
    <Notice tone="info">
      Eine Sofortbuchung bindet auch Sie. Halten Sie deshalb Preise, Sperrzeiten und Bankverbindung
      aktuell, und verbinden Sie den Kalender jedes Portals, auf dem Sie vermieten.
    </Notice>
  );
}

export function InstantBookingForm() {
  return (
    <SettingForm
      setting={INSTANT_BOOKING}
      title="Sofortbuchung"
      intro={`Gäste buchen freie Nächte selbst, ohne auf Ihr Angebot zu warten. Was nicht zu Ihren Regeln passt oder über ${LIMITS.instantOffersPerDay} Sofortbuchungen am Tag hinausgeht, erreicht Sie als Anfrage.`}
    >
      <CheckboxField
        name="enabled"
        label="Sofortbuchung erlauben"
        hint="Im Kalender Ihrer Website steht dann „Jetzt buchen“."
      />
      <Columns wide>
        <NumberField
          name="leadDays"
          label="Vorlauf"
          unit="Tage"
          hint="Wer früher anreisen möchte, fragt an. Bei 0 kann ein Gast noch für heute buchen."
        />
      </Columns>
      <BeforeYouStart />
    </SettingForm>
  );
}
