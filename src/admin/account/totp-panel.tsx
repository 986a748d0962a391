import { toDataURL } from 'qrcode';
import { useState } from 'react';
import { z } from 'zod';
import {
  useDisableTotp,
  useEnableTotp,
  useStartTotpSetup,
  useTotpEnabled,
  type TotpSetup,
} from '#api/auth/account-security';
import { alerts } from '#ui/alerts';
import {
  Badge,
  Button,
  FormDialog,
  Panel,
  QueryFrame,
  Row,
  TextField,
  useAction,
  useSession,
  useZodForm,
} from '#kit';

type Setup = TotpSetup & { qrCode: string };

const schema = z.object({
  code: z.string().regex(/^\s*(\d\s*){6}$/, 'Bitte geben Sie die sechs Ziffern aus der App ein.'),
});

function SetupDialog({ setup, onClose }: { setup: Setup; onClose: () => void }) {
  const enable = useEnableTotp();
  const form = useZodForm(schema, { code: '' });
  return (
    <FormDialog
      title="Authenticator-App einrichten"
      form={form}
      onClose={onClose}
      submitLabel="Einschalten"
      errorPrefix="Fehler beim Einschalten"
      onSubmit={async ({ code }) => {
        await enable.mutateAsync(code);
        alerts.success('Die Anmeldung in zwei Schritten ist eingeschaltet.');
      }}
    >
      <p>
        Scannen Sie den QR-Code mit Ihrer Authenticator-App. Ist die App auf diesem Gerät, können
        Sie sie <a href={setup.uri}>direkt öffnen</a>.
      </p>
      <img src={setup.qrCode} alt="QR-Code für die Authenticator-App" width={220} height={220} />
      <p>
        Schlüssel zum Abtippen: <code>{setup.secret.replace(/.{4}(?=.)/g, '$& ')}</code>
      </p>
      <TextField
        name="code"
        label="Code aus der App"
        inputMode="numeric"
        autoComplete="one-time-code"
      />
    </FormDialog>
  );
}

export function TotpPanel() {
  const enabled = useTotpEnabled();
  const start = useStartTotpSetup('Lüttje Koje', useSession().email);
  const disable = useDisableTotp();
  const { run, pending } = useAction();
  const [setup, setSetup] = useState<Setup>();

  const switchOn = () =>
    run(
      async () => {
        const started = await start.mutateAsync();
        setSetup({ ...started, qrCode: await toDataURL(started.uri, { width: 440 }) });
      },
      { errorPrefix: 'Fehler beim Einrichten' },
    );
  const switchOff = () =>
    run(disable.mutateAsync, {
      errorPrefix: 'Fehler beim Ausschalten',
      success: 'Die Anmeldung in zwei Schritten ist ausgeschaltet.',
      confirm: {
        title: 'Zweiten Schritt ausschalten?',
        message: 'Danach genügt wieder Ihr Passwort, um alle Gästedaten zu sehen.',
        confirmLabel: 'Ausschalten',
        danger: true,
      },
    });

  return (
    <Panel title="Anmeldung in zwei Schritten">
      <p>
        Beim Anmelden geben Sie zusätzlich einen Code aus einer Authenticator-App ein. So bleiben
        die Daten Ihrer Gäste geschützt, selbst wenn jemand Ihr Passwort kennt.
      </p>
      <QueryFrame query={enabled} errorPrefix="Fehler beim Laden">
        {(isOn) => (
          <Row>
            <Button pending={pending} onClick={isOn ? switchOff : switchOn}>
              {isOn ? 'Ausschalten' : 'Einrichten'}
            </Button>
            <Badge tone={isOn ? 'success' : 'neutral'}>
              {isOn ? 'Eingeschaltet' : 'Nicht eingerichtet'}
            </Badge>
          </Row>
        )}
      </QueryFrame>
      {setup && <SetupDialog setup={setup} onClose={() => setSetup(undefined)} />}
    </Panel>
  );
}
