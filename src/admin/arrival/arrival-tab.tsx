import { GUEST_MAILS_SETTING } from '#domain/timed-mails/guest-mails-setting';
import { Columns, SettingForm, Stack, TextAreaField, TextField } from '#kit';
import { CleanerPanel } from './cleaner-panel';
import { GuideFields } from './guide-fields';

export function ArrivalTab() {
  return (
    <Stack>
      <SettingForm
        setting={GUEST_MAILS_SETTING}
        title="Anfahrt, Schlüssel und WLAN"
        intro="Schlüssel und WLAN sieht der Gast erst ab dem Tag, an dem die Hinweise zur Anreise fällig sind, und nur bis zur Abreise."
      >
        <TextAreaField
          name="arrivalInformation"
          label="Anfahrt und Parken"
          rows={3}
          hint="Steht ab der Bestätigung auf der Gästeseite und in den Hinweisen zur Anreise."
        />
        <TextAreaField name="accessInformation" label="Schlüssel und Zugang" rows={3} />
        <Columns>
          <TextField
            name="wifiName"
            label="Name des WLANs"
            hint="Genau wie am Router. Daraus wird ein QR-Code."
          />
          <TextField name="wifiPassword" label="WLAN-Passwort" />
        </Columns>
      </SettingForm>
      <SettingForm
        setting={GUEST_MAILS_SETTING}
        title="Hausmappe"
        intro="Was Gäste im Haus wissen wollen, etwa zu Heizung, Müll, Bäcker und Abreise. Sie erscheint zusammen mit dem Schlüssel."
      >
        <GuideFields />
      </SettingForm>
      <CleanerPanel />
    </Stack>
  );
}
