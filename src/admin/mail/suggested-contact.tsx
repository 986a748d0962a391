import { fullName } from '#domain/contacts/full-name';
import { useMailContact } from '#api/mail/correspondent';
import type { Mail } from '#api/mail/mail';
import { Button, Notice, useAction, useSession } from '#kit';
import { ASSIGN_FAILED, useAssign } from './use-assign';

/** Only offered: whoever got a copy of a mail can answer it, and need not be the guest. */
export function SuggestedContact({ mail }: { mail: Mail }) {
  const { isAdmin } = useSession();
  const contact = useMailContact(mail.suggestedContactId).data;
  const assign = useAssign(mail);
  const { run, pending } = useAction();
  if (!contact || contact.deletingSince || contact.id === mail.contactId) return null;
  const move = () => run(() => assign({ contactId: contact.id }), { errorPrefix: ASSIGN_FAILED });
  return (
    <Notice
      title={`Gehört diese E-Mail zu ${fullName(contact)}?`}
      action={
        isAdmin && (
          <Button small pending={pending} onClick={move}>
            Dorthin verschieben
          </Button>
        )
      }
    >
      Sie antwortet auf eine E-Mail dieses Kontakts, kommt aber von einer anderen Adresse.
    </Notice>
  );
}
