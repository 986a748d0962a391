import { z } from 'zod';
import { isAcceptablePassword } from '#domain/users/password-rules';
import { useChangePassword } from '#api/auth/account-security';
import { alerts } from '#ui/alerts';
import { Form, Panel, TextField, useZodForm } from '#kit';
import { PasswordChecklist } from '../auth/password-checklist';

const schema = z
  .object({ oldPassword: z.string().min(1), newPassword: z.string(), confirmPassword: z.string() })
  .refine((values) => isAcceptablePassword(values.newPassword, values.confirmPassword), {
    path: ['newPassword'],
    error: 'Das neue Passwort erfüllt noch nicht alle Anforderungen.',
  });

export function PasswordPanel() {
  const change = useChangePassword();
  const form = useZodForm(schema, { oldPassword: '', newPassword: '', confirmPassword: '' });
  const fresh = { type: 'password', autoComplete: 'new-password' } as const;
  return (
    <Panel title="Passwort">
      <Form
        form={form}
        // A password manager fills it in unasked.
        unguarded
        submitLabel="Passwort ändern"
        errorPrefix="Fehler beim Ändern des Passworts"
        onSubmit={async ({ oldPassword, newPassword }) => {
          await change.mutateAsync({ oldPassword, newPassword });
          form.reset();
          alerts.success('Ihr Passwort wurde geändert.');
        }}
      >
        <TextField
          name="oldPassword"
          label="Bisheriges Passwort"
          type="password"
          autoComplete="current-password"
        />
        <TextField {...fresh} name="newPassword" label="Neues Passwort" />
        <TextField {...fresh} name="confirmPassword" label="Neues Passwort wiederholen" />
        <PasswordChecklist language="de" />
      </Form>
    </Panel>
  );
}
