import { z } from 'zod';
import { invitationSchema } from '#domain/users/invitation';
import { ROLE_LABELS } from '#domain/users/roles';
import { useSaveUser, type StaffUser } from '#api/users/users';
import { alerts } from '#ui/alerts';
import { CheckboxField, FormDialog, RadioField, TextField, useZodForm } from '#kit';

const ROLES = [
  { value: 'ADMIN', label: ROLE_LABELS.ADMIN, hint: 'Darf alles, auch Benutzer verwalten.' },
  {
    value: 'EDITOR',
    label: ROLE_LABELS.EDITOR,
    hint: 'Sieht alle Gästedaten, ändert und storniert Buchungen, erfasst Zahlungen und ändert Preise, Bedingungen, Texte und Bilder der Website. Legt keine Kontakte oder Buchungen an, löscht nichts und verschickt keine E-Mails.',
  },
];

export function InviteDialog({ onClose }: { onClose: () => void }) {
  const save = useSaveUser();
  const form = useZodForm(invitationSchema, { email: '', role: 'EDITOR' });
  return (
    <FormDialog
      title="Person einladen"
      form={form}
      onClose={onClose}
      submitLabel="Einladen"
      errorPrefix="Fehler beim Einladen"
      onSubmit={async (invitation) => {
        await save.mutateAsync(invitation);
        alerts.success(`Die Einladung an ${invitation.email} ist unterwegs.`);
      }}
    >
      <TextField
        name="email"
        label="E-Mail"
        type="email"
        required
        hint="Dorthin geht ein vorläufiges Passwort, das sieben Tage gilt."
      />
      <RadioField name="role" label="Rolle" options={ROLES} />
    </FormDialog>
  );
}

const changesSchema = invitationSchema
  .pick({ role: true })
  .extend({ disabled: z.boolean(), resetTotp: z.boolean(), resendInvitation: z.boolean() });

export function EditUserDialog({ user, onClose }: { user: StaffUser; onClose: () => void }) {
  const save = useSaveUser();
  const form = useZodForm(changesSchema, {
    role: user.role,
    disabled: !user.enabled,
    resetTotp: false,
    resendInvitation: false,
  });
  return (
    <FormDialog
      title={user.email}
      form={form}
      onClose={onClose}
      errorPrefix="Fehler beim Speichern des Benutzers"
      onSubmit={async ({ disabled, ...changes }) => {
        await save.mutateAsync({ id: user.id, enabled: !disabled, ...changes });
        alerts.success('Der Benutzer wurde gespeichert.');
      }}
    >
      <RadioField name="role" label="Rolle" options={ROLES} />
      <CheckboxField
        name="disabled"
        label="Zugang sperren"
        hint="Eine offene Sitzung kann sofort nichts mehr ändern und endet spätestens nach fünf Minuten."
      />
      {user.totpEnabled && (
        <CheckboxField
          name="resetTotp"
          label="Authenticator-App zurücksetzen"
          hint="Bei verlorenem Telefon. Das Passwort genügt dann, bis die App neu eingerichtet ist."
        />
      )}
      {user.invited && <CheckboxField name="resendInvitation" label="Einladung erneut senden" />}
    </FormDialog>
  );
}
