import { useNavigate } from 'react-router-dom';
import { COMMUNICATION_TYPE_LABELS } from '#domain/contacts/contact-values';
import { fullName } from '#domain/contacts/full-name';
import { berlinDay } from '#domain/days/berlin-time';
import { formatDay } from '#domain/days/format-day';
import { useMessageSearch, type ListedMessage } from '#api/lists/find-messages';
import { DataTable, Muted, QueryFrame, useAddressParam, type Column } from '#kit';
import { MailDialog } from '../../mail/mail-dialog';
import { MoreButton } from '../../mail/more-button';
import { HitSection } from './hit-section';

function personOf({
  contact,
  ownerName,
  direction,
  senderName,
  emailFrom,
  emailTo,
}: ListedMessage) {
  if (contact) return fullName(contact);
  return ownerName || (direction === 'INBOUND' ? senderName || emailFrom : emailTo);
}

const HIT: Column<ListedMessage> = {
  header: 'Nachricht',
  cell: (message) => {
    const kind = COMMUNICATION_TYPE_LABELS[message.type];
    const facts = [personOf(message), kind, formatDay(berlinDay(message.createdAt))];
    return (
      <>
        {message.subject || kind}{' '}
        <div>
          <Muted>{facts.filter(Boolean).join(' · ')}</Muted>
        </div>{' '}
        <Muted>{message.excerpt}</Muted>
      </>
    );
  },
};

export function MessageHits({ search }: { search: string }) {
  const messages = useMessageSearch(search);
  const [[mailId], openMail] = useAddressParam('mail');
  const navigate = useNavigate();

  function open({ id, type, contactId, isPersonal }: ListedMessage) {
    if (type === 'EMAIL_RECEIVED' || type === 'EMAIL_SENT') openMail([id]);
    else if (!contactId) void navigate('/admin/contacts?tab=kept');
    else void navigate(`/admin/contacts/${contactId}${isPersonal ? '?tab=notes' : ''}`);
  }

  return (
    <HitSection title="Nachrichten" outdated={messages.isPlaceholderData}>
      <QueryFrame
        query={messages}
        loading="Suche läuft..."
        errorPrefix="Fehler beim Laden der Nachrichten"
        empty={<Muted>Keine Nachrichten gefunden</Muted>}
      >
        {(rows) => (
          <DataTable
            label="Nachrichten"
            columns={[HIT]}
            rows={rows}
            rowKey={({ id }) => id}
            onRowClick={open}
            pageSize={Infinity}
          />
        )}
      </QueryFrame>
      <MoreButton pages={messages} />
      {mailId && <MailDialog id={mailId} onClose={() => openMail([])} />}
    </HitSection>
  );
}
