import { Mail, MessageCircle, Phone, StickyNote, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import type { Contact } from '#api/contacts/contact';
import { telHref, whatsAppHref } from '#ui/contact-links';
import { Button, LinkButton, Row, useSession } from '#kit';
import { SendMailDialog } from '../mail/send-mail-dialog';
import { LogEntryDialog, type LogKind } from './log-entry-dialog';

/** The form opens with the call or chat, and so is waiting when the host comes back from it. */
function useLog(contactId: string, kind: LogKind) {
  const { isAdmin } = useSession();
  const [open, setOpen] = useState(false);
  return {
    mayLog: isAdmin,
    offer: () => setOpen(isAdmin),
    dialog: open && <LogEntryDialog {...{ kind, contactId }} onClose={() => setOpen(false)} />,
  };
}

export function PhoneLink({ contactId, phone }: { contactId: string; phone: string }) {
  const { offer, dialog } = useLog(contactId, 'PHONE_CALL');
  return (
    <>
      <a href={telHref(phone)} onClick={offer}>
        {phone}
      </a>
      {dialog}
    </>
  );
}

interface ChannelProps {
  contactId: string;
  kind: LogKind;
  icon: LucideIcon;
  /** Without it, the button only logs. */
  href?: string | null;
  children: string;
}

function Channel({ contactId, kind, icon, href, children }: ChannelProps) {
  const { mayLog, offer, dialog } = useLog(contactId, kind);
  const button = { small: true, icon, onClick: offer, children };
  return (
    <>
      {href ? (
        <LinkButton {...button} to={href} target={kind === 'WHATSAPP' ? '_blank' : undefined} />
      ) : (
        mayLog && <Button {...button} />
      )}
      {dialog}
    </>
  );
}

export function ReachOutButtons({ contact }: { contact: Contact }) {
  const { isAdmin } = useSession();
  const [writing, setWriting] = useState(false);
  const { id, email, phone } = contact;
  return (
    <Row>
      {isAdmin && (
        <Button small icon={Mail} disabled={!email} onClick={() => setWriting(true)}>
          E-Mail
        </Button>
      )}
      <Channel contactId={id} kind="PHONE_CALL" icon={Phone} href={phone && telHref(phone)}>
        Anruf
      </Channel>
      <Channel
        contactId={id}
        kind="WHATSAPP"
        icon={MessageCircle}
        href={phone && whatsAppHref(phone)}
      >
        WhatsApp
      </Channel>
      <Channel contactId={id} kind="NOTE" icon={StickyNote}>
        Notiz
      </Channel>
      {writing && <SendMailDialog contact={contact} onClose={() => setWriting(false)} />}
    </Row>
  );
}
