import { CalendarX } from 'lucide-react';
import { formatDay } from '#domain/days/format-day';
import { useUpdateContact } from '#api/contacts/write-contact';
import type { TodayParts } from '#api/today/today';
import { Button, TodayRow, useAction } from '#kit';

type MissedWish = TodayParts['waitingList']['missed'][number];

export function EndWaitingButton({ contact }: { contact: Omit<MissedWish, 'checkInDate'> }) {
  const update = useUpdateContact();
  const { run, pending } = useAction();
  const { id, version } = contact;
  const end = () =>
    run(() => update.mutateAsync({ id, version, status: 'INTERESSENT' }), {
      errorPrefix: 'Fehler beim Aktualisieren des Kontakts',
      confirm: {
        title: `${contact.name} von der Warteliste nehmen?`,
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

export function MissedWishRow({ contact }: { contact: MissedWish }) {
  return (
    <TodayRow
      icon={CalendarX}
      tone="neutral"
      title={`Warteliste: Der Wunschtermin von ${contact.name} ist verstrichen`}
      detail={`Anreise ${formatDay(contact.checkInDate)}`}
      to={`/admin/contacts/${contact.id}`}
      action={<EndWaitingButton contact={contact} />}
    />
  );
}
