import { BellRing, Dices } from 'lucide-react';
import { useFormContext } from 'react-hook-form';
import {
  NOTIFICATION_SETTINGS,
  type NotificationSettings,
} from '#domain/mail/notification-settings';
import { sendTestNotification } from '#api/mail/send';
import { alerts } from '#ui/alerts';
import { Button, CheckboxField, Row, SettingForm, TextField, useAction } from '#kit';

function TopicButton() {
  const { setValue } = useFormContext<NotificationSettings>();
  const invent = () =>
    setValue('ntfyTopic', `koje-${crypto.randomUUID().replaceAll('-', '').slice(0, 24)}`, {
      shouldDirty: true,
      shouldValidate: true,
    });
  return (
    <Row>
      <Button small icon={Dices} onClick={invent}>
        Sicheres Thema erzeugen
      </Button>
    </Row>
  );
}

async function sendTest() {
  const { channel, error } = await sendTestNotification();
  if (error) alerts.warning(error);
  else
    alerts.success(
      `Die Testnachricht wurde ${channel === 'PUSH' ? 'aufs Handy' : 'per E-Mail'} gesendet.`,
    );
}

function TestButton() {
  const { isDirty } = useFormContext().formState;
  const { run, pending } = useAction();
  function test() {
    if (isDirty) alerts.info('Bitte speichern Sie zuerst Ihre Änderungen.');
    else run(sendTest, { errorPrefix: 'Fehler beim Senden der Testnachricht' });
  }
  return (
    <Button icon={BellRing} pending={pending} onClick={test}>
      Testnachricht senden
    </Button>
  );
}

export function NotificationSettingsForm() {
  return (
    <SettingForm
      setting={NOTIFICATION_SETTINGS}
      title="Benachrichtigungen"
      intro="Bei jeder Anfrage und jeder neuen E-Mail sagen wir Ihnen Bescheid: aufs Handy, wenn Sie ein Thema eintragen, sonst per E-Mail."
      actions={<TestButton />}
    >
      <TextField
        name="ntfyTopic"
        label="Thema in der App ntfy"
        hint="Abonnieren Sie dasselbe Thema in der App. Es ist wie ein Passwort: Wer es kennt, liest mit."
      />
      <TopicButton />
      <CheckboxField
        name="withGuestDetails"
        label="Name, Adresse und Betreff des Gastes mitschicken"
        hint="Diese Angaben gehen dann an den Dienst ntfy.sh. Die Datenschutzerklärung weist darauf hin."
      />
      <TextField
        name="email"
        type="email"
        label="E-Mail-Adresse für Benachrichtigungen"
        hint="Bleibt das Feld leer, gilt die Adresse aus Ihren Gastgeber-Angaben."
      />
    </SettingForm>
  );
}
