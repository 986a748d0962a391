import { User, UserCheck, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useMatch } from 'react-router-dom';
import type { Mail } from '#api/mail/mail';
import { Button, LinkButton, Muted, Row, useSession } from '#kit';
import { KnownContactDialog, NewContactDialog } from './assign-mail-dialog';

/** Whose mail this is, and the ways to say otherwise. */
export function MailContact({ mail }: { mail: Mail }) {
  const { isAdmin } = useSession();
  const [open, setOpen] = useState<'new' | 'known'>();
  const close = () => setOpen(undefined);
  const isOnContact = Boolean(useMatch('/admin/contacts/:id'));
  const { contactId } = mail;
  const canAssign = isAdmin && (!contactId || mail.direction === 'INBOUND');
  return (
    <>
      {canAssign && !contactId && (
        <Muted>Für eine Buchung oder ein Angebot braucht diese E-Mail zuerst einen Kontakt.</Muted>
      )}
      <Row>
        {contactId && !isOnContact && (
          <LinkButton small icon={User} to={`/admin/contacts/${contactId}`}>
            Kontakt anzeigen
          </LinkButton>
        )}
        {canAssign && (
          <>
            <Button small icon={UserPlus} onClick={() => setOpen('new')}>
              {contactId ? 'Neuen Kontakt anlegen' : 'Kontakt anlegen'}
            </Button>
            <Button small icon={UserCheck} onClick={() => setOpen('known')}>
              {contactId ? 'Anderem Kontakt zuordnen' : 'Einem Kontakt zuordnen'}
            </Button>
          </>
        )}
      </Row>
      {open === 'new' && <NewContactDialog mail={mail} onClose={close} />}
      {open === 'known' && <KnownContactDialog mail={mail} onClose={close} />}
    </>
  );
}
