import { MailOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { readForwarded } from '#domain/mail/forwarded';
import { splitQuoted } from '#domain/mail/own-words';
import type { Mail } from '#api/mail/mail';
import { Badge, Button, Row } from '#kit';
import { FraudDetails } from './fraud-details';
import { MailDialog } from './mail-dialog';
import { Attachments } from './mail-files';
import { MailProblemNotice } from './mail-problem';
import { SuggestedContact } from './suggested-contact';

interface MailDetailsProps {
  communication: Mail;
  /** Shows the mail's own words, and what belongs right below them. */
  children: (words: string) => ReactNode;
}

/** A mail in the timeline: its own words without what it quotes, and the way to the rest. */
export function MailDetails({ communication: mail, children }: MailDetailsProps) {
  const [open, setOpen] = useState(false);
  const passesOn = readForwarded({ subject: mail.subject ?? '', text: mail.content });
  const words = (!passesOn && splitQuoted(mail.content).own) || mail.content;
  return (
    <>
      <MailProblemNotice mail={mail} />
      <SuggestedContact mail={mail} />
      {children(words || '(Kein Inhalt verfügbar)')}
      <Attachments mail={mail} />
      <FraudDetails mail={mail} />
      <Row>
        <Button small icon={MailOpen} onClick={() => setOpen(true)}>
          Ganze E-Mail anzeigen
        </Button>
        {mail.isAutomatic && <Badge>Automatische Nachricht</Badge>}
      </Row>
      {open && <MailDialog id={mail.id} onClose={() => setOpen(false)} />}
    </>
  );
}
