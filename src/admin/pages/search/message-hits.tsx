import { COMMUNICATION_TYPE_LABELS } from '#domain/contacts/contact-values';
import { fullName } from '#domain/contacts/full-name';
import { berlinDay } from '#domain/days/berlin-time';
import { formatDay } from '#domain/days/format-day';
import { useMessageSearch, type ListedMessage } from '#api/lists/find-messages';
import { DataTable, Muted, QueryFrame, type Column } from '#kit';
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

function pathOf({ id, type, contactId }: ListedMessage): string {
  if (type === 'EMAIL_RECEIVED' || type === 'EMAIL_SENT')
    return `/admin/contacts?tab=emails&mail=${id}`;
  if (!contactId) return '/admin/contacts?tab=kept';
  return `/admin/contacts/${contactId}${type === 'NOTE' ? '?tab=notes' : ''}`;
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
            rowLink={pathOf}
            pageSize={Infinity}
          />
        )}
      </QueryFrame>
      <MoreButton pages={messages} />
    </HitSection>
  );
}
