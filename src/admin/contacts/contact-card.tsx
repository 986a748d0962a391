import { Download, Merge, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import {
  CONTACT_SOURCE_LABELS,
  CONTACT_STATUS_LABELS,
  PREFERENCE_LABELS,
} from '#domain/contacts/contact-values';
import { postalAddress } from '#domain/contacts/postal-address';
import { formatInstant } from '#domain/days/format-day';
import type { Contact } from '#api/contacts/contact';
import { useExportContact } from '#api/contacts/write-contact';
import { mailtoHref } from '#ui/contact-links';
import {
  Badge,
  Button,
  downloadUrl,
  Fact,
  Facts,
  Panel,
  Row,
  TypedText,
  useAction,
  useSession,
} from '#kit';
import { STATUS_TONES } from './contact-tones';
import { DeleteContactDialog } from './delete-contact-dialog';
import { describeStay } from '../wishes/describe-stay';
import { EditContactDialog } from './edit-contact-dialog';
import { MergeDialog } from './merge-dialog';
import { OtherAddresses } from './other-addresses';
import { PhoneLink } from './reach-out';

function ContactFacts({ contact }: { contact: Contact }) {
  const { email, phone, status, communicationPreference: channel, lastContactedAt } = contact;
  const address = postalAddress(contact).join('\n');
  const wish = describeStay(contact);
  return (
    <Facts>
      <Fact label="E-Mail" wide>
        {email && <a href={mailtoHref(email)}>{email}</a>}
      </Fact>
      <OtherAddresses contact={contact} />
      <Fact label="Telefon">{phone && <PhoneLink contactId={contact.id} phone={phone} />}</Fact>
      <Fact label="Bevorzugter Kontakt">{channel && PREFERENCE_LABELS[channel]}</Fact>
      <Fact label="Status">
        <Badge tone={STATUS_TONES[status]}>{CONTACT_STATUS_LABELS[status]}</Badge>
      </Fact>
      <Fact label="Quelle">{CONTACT_SOURCE_LABELS[contact.source]}</Fact>
      <Fact label="Letzte Kommunikation">
        {lastContactedAt ? formatInstant(lastContactedAt) : 'Noch keine'}
      </Fact>
      <Fact label="Erstellt">{formatInstant(contact.createdAt)}</Fact>
      {wish && (
        <Fact label="Reisewunsch" wide>
          {wish}
        </Fact>
      )}
      {address && (
        <Fact label="Anschrift">
          <TypedText>{address}</TypedText>
        </Fact>
      )}
    </Facts>
  );
}

function ExportButton({ id }: { id: string }) {
  const exportContact = useExportContact();
  const { run, pending } = useAction();
  async function download() {
    const { url, filename } = await exportContact.mutateAsync(id);
    downloadUrl(url, filename);
  }
  return (
    <Button
      small
      icon={Download}
      pending={pending}
      title="Alles, was zu diesem Kontakt gespeichert ist, als ZIP-Datei"
      onClick={() => run(download, { errorPrefix: 'Fehler beim Exportieren' })}
    >
      Exportieren
    </Button>
  );
}

export function ContactCard({ contact }: { contact: Contact }) {
  const { isAdmin } = useSession();
  const [dialog, setDialog] = useState<'edit' | 'merge' | 'delete'>();
  const close = () => setDialog(undefined);
  return (
    <Panel title="Angaben">
      <ContactFacts contact={contact} />
      <Row>
        {!contact.deletingSince && (
          <Button small icon={Pencil} onClick={() => setDialog('edit')}>
            Bearbeiten
          </Button>
        )}
        {isAdmin && (
          <>
            <ExportButton id={contact.id} />
            {!contact.deletingSince && (
              <Button small icon={Merge} onClick={() => setDialog('merge')}>
                Zusammenführen
              </Button>
            )}
            <Button small icon={Trash2} onClick={() => setDialog('delete')}>
              Löschen
            </Button>
          </>
        )}
      </Row>
      {dialog === 'edit' && <EditContactDialog contact={contact} onClose={close} />}
      {dialog === 'merge' && <MergeDialog contact={contact} onClose={close} />}
      {dialog === 'delete' && <DeleteContactDialog contact={contact} onClose={close} />}
    </Panel>
  );
}
