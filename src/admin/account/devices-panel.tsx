import { useSignOutEverywhere } from '#api/auth/account-security';
import { Button, Panel, Row, useAction } from '#kit';

export function DevicesPanel() {
  const signOut = useSignOutEverywhere();
  const { run, pending } = useAction();
  const signOutEverywhere = () =>
    run(signOut.mutateAsync, {
      errorPrefix: 'Fehler beim Abmelden',
      confirm: {
        title: 'Überall abmelden?',
        message: 'Sie werden auf allen Geräten abgemeldet, auch auf diesem.',
        confirmLabel: 'Abmelden',
      },
    });
  return (
    <Panel title="Ihre Geräte">
      <p>
        Telefon verloren, oder an einem fremden Rechner angemeldet geblieben? Dann beenden Sie hier
        alle Ihre Sitzungen. Auch ein neues Passwort meldet alle anderen Geräte ab.
      </p>
      <Row>
        <Button pending={pending} onClick={signOutEverywhere}>
          Überall abmelden
        </Button>
      </Row>
    </Panel>
  );
}
