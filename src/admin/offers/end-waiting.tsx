import { CalendarX } from 'lucide-react';
import { fullName } from '#domain/contacts/full-name';
import { formatDay } from '#domain/days/format-day';
import type { Contact } from '#api/contacts/contact';
import { useUpdateContact } from '#api/contacts/write-contact';
import { Button, TodayRow, useAction } from '#kit';

export function EndWaitingButton({ contact }: { contact: Contact }) {
  const update = useUpdateContact();
  const { run, pending } = useAction();
  const { id, version } = contact;
  const end = () =>
    run(() => update.mutateAsync({ id, version, status: 'INTERESSENT' }), {
      errorPrefix: 'Fehler beim Aktualisieren des Kontakts',
      confirm: {
        title: `${fullName(contact)} von der Warteliste nehmen?`,
        message: 'Der Kontakt bleibt, mit dem Status „Interessent“.',
        confirmLabel: 'Von der Liste nehmen',
      },
    });
  return (
    <Button small pending={pending} onClick={end}>
      Erledigt
    </Button>
  );
}

export function MissedWishRow({ contact }: { contact: Contact }) {
  return (
    <TodayRow
      icon={CalendarX}
      tone="neutral"
      title={`Warteliste: Der Wunschtermin von ${fullName(contact)} ist verstrichen`}
      detail={contact.checkInDate && `Anreise ${formatDay(contact.checkInDate)}`}
      to={`/admin/contacts/${contact.id}`}
      action={<EndWaitingButton contact={contact} />}
    />
  );
}
