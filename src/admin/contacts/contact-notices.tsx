import { replyStanding } from '#domain/contacts/reply-promise';
import type { Contact } from '#api/contacts/contact';
import { useUpdateContact } from '#api/contacts/write-contact';
import { usePublicSettings } from '#api/settings/public-settings';
import { Button, Notice, useAction } from '#kit';

function AwaitingReply({ id, since }: { id: string; since: string }) {
  const update = useUpdateContact();
  const { run, pending } = useAction();
  const promised = usePublicSettings().data?.stay.replyWithinHours;
  const { state, age, deadline } = replyStanding(since, new Date(), promised);
  const markAnswered = () =>
    run(() => update.mutateAsync({ id, answered: true }), {
      errorPrefix: 'Fehler beim Aktualisieren des Kontakts',
    });
  return (
    <Notice
      tone={state === 'inTime' ? 'info' : 'warning'}
      action={
        <Button small pending={pending} onClick={markAnswered}>
          Als beantwortet markieren
        </Button>
      }
    >
      Die Anfrage {age} auf Antwort ({deadline}).
    </Notice>
  );
}

export function ContactNotices({ contact }: { contact: Contact }) {
  if (contact.deletingSince) {
    return (
      <Notice tone="warning" title="Das Löschen ist nicht abgeschlossen">
        Ein Administrator führt es mit „Löschen“ zu Ende.
      </Notice>
    );
  }
  const since = contact.awaitingReplySince;
  return since && <AwaitingReply id={contact.id} since={since} />;
}
