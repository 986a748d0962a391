import {
  Eye,
  EyeOff,
  Mail,
  MessageCircle,
  MessagesSquare,
  Phone,
  Reply,
  Send,
  StickyNote,
  type LucideIcon,
} from 'lucide-react';
import { useState } from 'react';
import type { BookingSource } from '#domain/bookings/booking-values';
import { COMMUNICATION_TYPE_LABELS, type CommunicationType } from '#domain/contacts/contact-values';
import type { Communication, Contact } from '#api/contacts/contact';
import { Badge, Button, IconButton, Row, useSession } from '#kit';
import { MailDetails } from '../mail/mail-details';
import { SendMailDialog } from '../mail/send-mail-dialog';
import { BookFromNote, BookFromStay } from '../wishes/book-from-stay';
import { OfferForMessage } from '../wishes/offer-for-message';
import { EntryFrame, EntryText } from './entry-frame';
import { EntryTools } from './entry-tools';
import { timeOf, type Timeline } from './use-timeline';

const KINDS: Record<CommunicationType, { icon: LucideIcon; source: BookingSource }> = {
  ENQUIRY: { icon: MessagesSquare, source: 'CONTACT_FORM' },
  EMAIL_RECEIVED: { icon: Mail, source: 'EMAIL' },
  EMAIL_SENT: { icon: Send, source: 'EMAIL' },
  PHONE_CALL: { icon: Phone, source: 'PHONE' },
  WHATSAPP: { icon: MessageCircle, source: 'DIRECT' },
  NOTE: { icon: StickyNote, source: 'DIRECT' },
  OTHER: { icon: StickyNote, source: 'DIRECT' },
};

interface TimelineEntryProps {
  contact: Contact;
  entry: Communication;
  timeline: Timeline;
}

function ReplyButton({ contact, entry }: Omit<TimelineEntryProps, 'timeline'>) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small icon={Reply} onClick={() => setOpen(true)}>
        Antworten
      </Button>
      {open && <SendMailDialog contact={contact} replyTo={entry} onClose={() => setOpen(false)} />}
    </>
  );
}

export function TimelineEntry({ contact, entry, timeline }: TimelineEntryProps) {
  const { isAdmin } = useSession();
  const { id, type } = entry;
  const { icon, source } = KINDS[type];
  const isMail = type === 'EMAIL_RECEIVED' || type === 'EMAIL_SENT';
  const isUnsent = (entry.deliveryState ?? 'SENT') !== 'SENT';
  const incoming = entry.direction === 'INBOUND';
  const isOriginal = id === contact.originalCommunicationId;
  const unread = timeline.unreadIds.includes(id);
  const canReply = isAdmin && contact.email && (type === 'ENQUIRY' || type === 'EMAIL_RECEIVED');
  const leads = entry === timeline.lastMessage;

  const withAnswers = (words: string) => (
    <>
      <EntryText text={words} leads={leads} />
      {incoming && isAdmin && (
        <Row>
          {canReply && <ReplyButton contact={contact} entry={entry} />}
          <OfferForMessage {...{ contact, source }} message={entry} isLatest={leads} />
        </Row>
      )}
    </>
  );
  const readToggle = incoming && !isOriginal && (
    <IconButton
      small
      icon={unread ? Eye : EyeOff}
      label={unread ? 'Als gelesen markieren' : 'Als ungelesen markieren'}
      onClick={() => timeline.setRead(id, unread)}
    />
  );
  return (
    <EntryFrame
      icon={icon}
      title={isUnsent ? 'E-Mail' : COMMUNICATION_TYPE_LABELS[type]}
      time={timeOf(entry)}
      ours={!incoming}
      unread={unread}
      leads={leads}
      badges={
        <>
          {isOriginal && <Badge>Ursprüngliche Nachricht</Badge>}
          {unread && <Badge tone="danger">ungelesen</Badge>}
          {!unread && timeline.newOnOpening.includes(id) && <Badge tone="info">neu</Badge>}
        </>
      }
      tools={
        <>
          {readToggle}
          <EntryTools entry={entry} />
        </>
      }
    >
      {(entry.subject || isMail) && <strong>{entry.subject || '(Kein Betreff)'}</strong>}
      {isMail ? (
        <MailDetails communication={entry}>{withAnswers}</MailDetails>
      ) : (
        withAnswers(entry.content)
      )}
      {incoming && entry.checkInDate ? (
        <BookFromStay contact={contact} stay={entry} source={source} isOfferedAbove />
      ) : (
        <BookFromNote contact={contact} entry={entry} source={source} />
      )}
    </EntryFrame>
  );
}
