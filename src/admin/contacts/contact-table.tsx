import { Mail } from 'lucide-react';
import { useState } from 'react';
import {
  CONTACT_SOURCE_LABELS,
  CONTACT_STATUS_LABELS,
  PREFERENCE_LABELS,
} from '#domain/contacts/contact-values';
import { fullName } from '#domain/contacts/full-name';
import { berlinDay } from '#domain/days/berlin-time';
import { formatDay } from '#domain/days/format-day';
import { getContact, type Contact } from '#api/contacts/contact';
import type { ListedContact } from '#api/lists/find-contacts';
import { Badge, DataTable, IconButton, Muted, useAction, useSession, type Column } from '#kit';
import { SendMailDialog } from '../mail/send-mail-dialog';
import { STATUS_TONES } from './contact-tones';

const nameOf = (contact: ListedContact) => (
  <>
    {fullName(contact)} {contact.unread > 0 && <Badge tone="danger">{contact.unread} neu</Badge>}
    {contact.deletingSince && <Badge tone="warning">Löschen unterbrochen</Badge>}
  </>
);

const statusOf = ({ status }: ListedContact) => (
  <Badge tone={STATUS_TONES[status]}>{CONTACT_STATUS_LABELS[status]}</Badge>
);

const dateOf = ({ updatedAt }: ListedContact) => formatDay(berlinDay(updatedAt));

const COLUMNS: Column<ListedContact>[] = [
  {
    header: 'Name',
    cell: (contact) => (
      <>
        {nameOf(contact)}
        <div>
          <Muted>{contact.email}</Muted>
        </div>
      </>
    ),
  },
  { header: 'Telefon', cell: ({ phone }) => phone },
  {
    header: 'Kommunikation',
    cell: ({ communicationPreference: channel }) => channel && PREFERENCE_LABELS[channel],
  },
  { header: 'Status', cell: statusOf },
  { header: 'Quelle', cell: ({ source }) => CONTACT_SOURCE_LABELS[source] },
  { header: 'Datum', cell: dateOf },
];

export function ContactTable({ rows }: { rows: readonly ListedContact[] }) {
  const { isAdmin } = useSession();
  const { run } = useAction();
  const [recipient, setRecipient] = useState<Contact>();

  async function writeTo(id: string) {
    const contact = await getContact(id);
    if (!contact) throw new Error('Kontakt nicht gefunden');
    setRecipient(contact);
  }

  const mailColumn: Column<ListedContact> = {
    header: 'Aktion',
    align: 'end',
    cell: (row) =>
      row.email && (
        <IconButton
          small
          icon={Mail}
          label={`E-Mail an ${fullName(row)}`}
          onClick={() => run(() => writeTo(row.id), { errorPrefix: 'Fehler beim Laden' })}
        />
      ),
  };
  return (
    <>
      <DataTable
        label="Kontakte"
        columns={isAdmin ? [...COLUMNS, mailColumn] : COLUMNS}
        card={(contact) => [
          [nameOf(contact), statusOf(contact)],
          [<Muted>{contact.phone ?? contact.email}</Muted>, <Muted>{dateOf(contact)}</Muted>],
        ]}
        rows={rows}
        rowKey={({ id }) => id}
        rowLink={({ id }) => `/admin/contacts/${id}`}
        pageSize={Infinity}
      />
      {recipient && <SendMailDialog contact={recipient} onClose={() => setRecipient(undefined)} />}
    </>
  );
}
