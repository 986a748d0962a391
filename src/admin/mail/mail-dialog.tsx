import { Reply, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useDeleteCommunication } from '#api/contacts/write-communication';
import { useMailContact } from '#api/mail/correspondent';
import { useMail, type Mail } from '#api/mail/mail';
import { Button, Dialog, QueryFrame, Row, Stack, useAction, useSession } from '#kit';
import { BookFromContact, BookFromStay } from '../wishes/book-from-stay';
import { MailContact } from './mail-contact';
import { MailView } from './mail-view';
import { SendMailDialog } from './send-mail-dialog';
import { SuggestedContact } from './suggested-contact';
import { useMarkRead } from './use-mark-read';

interface ActionsProps {
  mail: Mail;
  onDeleted: () => void;
}

function MailActions({ mail, onDeleted }: ActionsProps) {
  const { isAdmin } = useSession();
  const contact = useMailContact(mail.contactId).data ?? undefined;
  const remove = useDeleteCommunication();
  const { run, pending } = useAction();
  const [replying, setReplying] = useState(false);

  const askAndDelete = () =>
    run(() => remove.mutateAsync({ id: mail.id }).then(onDeleted), {
      errorPrefix: 'Fehler beim Löschen der Kommunikation',
      confirm: {
        title: 'E-Mail löschen?',
        message: 'Auch das Original und die Anhänge werden gelöscht.',
        danger: true,
      },
    });

  return (
    <>
      <SuggestedContact mail={mail} />
      {contact &&
        (mail.checkInDate ? (
          <BookFromStay contact={contact} stay={mail} source="EMAIL" />
        ) : (
          <BookFromContact contact={contact} source="EMAIL" />
        ))}
      <MailContact mail={mail} />
      <Row>
        {isAdmin && mail.emailReplyTo && (
          <Button variant="primary" icon={Reply} onClick={() => setReplying(true)}>
            Antworten
          </Button>
        )}
        {isAdmin && (
          <Button variant="quiet" icon={Trash2} pending={pending} onClick={askAndDelete}>
            Löschen
          </Button>
        )}
      </Row>
      {replying && (
        <SendMailDialog contact={contact} replyTo={mail} onClose={() => setReplying(false)} />
      )}
    </>
  );
}

/** The list holds only its columns, so the mail is loaded when it is opened. */
export function MailDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const query = useMail(id);
  useMarkRead(query.data);
  return (
    <Dialog title="E-Mail" size="large" onClose={onClose}>
      <QueryFrame
        query={query}
        errorPrefix="Fehler beim Laden der E-Mail"
        empty="Diese E-Mail gibt es nicht mehr."
      >
        {(mail) => (
          <Stack>
            <MailView mail={mail} />
            <MailActions mail={mail} onDeleted={onClose} />
          </Stack>
        )}
      </QueryFrame>
    </Dialog>
  );
}
