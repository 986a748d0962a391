import { Archive, Download, Trash2 } from 'lucide-react';
import { COMMUNICATION_TYPE_LABELS } from '#domain/contacts/contact-values';
import {
  exportKeptMessages,
  useDeleteKeptMessages,
  useKeptMessages,
  type KeptMessage,
} from '#api/contacts/kept-messages';
import {
  Button,
  downloadUrl,
  Muted,
  Panel,
  QueryFrame,
  Row,
  Stack,
  useAction,
  useSession,
} from '#kit';
import { EntryFrame, EntryList, EntryText } from './entry-frame';

function Actions({ id, name }: { id: string; name: string }) {
  const deletion = useDeleteKeptMessages();
  const [exporting, deleting] = [useAction(), useAction()];
  async function download() {
    const { url, filename } = await exportKeptMessages(id);
    downloadUrl(url, filename);
  }
  const remove = () =>
    deleting.run(() => deletion.mutateAsync(id), {
      confirm: {
        title: `Alles von „${name}“ wirklich löschen?`,
        message: 'Auch die E-Mails dieser Person werden gelöscht, mit allen Anhängen.',
        danger: true,
      },
      errorPrefix: 'Fehler beim Löschen der Kommunikation',
      success: `Alles von „${name}“ wurde gelöscht.`,
    });
  return (
    <Row>
      <Button
        small
        icon={Download}
        pending={exporting.pending}
        onClick={() => exporting.run(download, { errorPrefix: 'Fehler beim Exportieren' })}
      >
        Exportieren
      </Button>
      <Button small icon={Trash2} pending={deleting.pending} onClick={remove}>
        Alles löschen
      </Button>
    </Row>
  );
}

function Person({ messages }: { messages: KeptMessage[] }) {
  const { isAdmin } = useSession();
  const { id = '', ownerName, ownerAddress } = messages[0] ?? {};
  const email = ownerAddress?.includes('@') ? ownerAddress : undefined;
  const name = ownerName ?? email ?? 'Ohne Namen';
  return (
    <Panel title={name}>
      {ownerName && email && <Muted>{email}</Muted>}
      <EntryList label={`Einträge von ${name}`}>
        {messages.map(({ id: key, type, subject, content, sentAt, createdAt }) => (
          <EntryFrame
            key={key}
            icon={Archive}
            title={[COMMUNICATION_TYPE_LABELS[type], subject].filter(Boolean).join(': ')}
            time={sentAt ?? createdAt}
          >
            <EntryText text={content} />
          </EntryFrame>
        ))}
      </EntryList>
      {isAdmin && <Actions id={id} name={name} />}
    </Panel>
  );
}

export function KeptTab() {
  return (
    <Stack>
      <Muted>
        Anfragen, Anrufe und Notizen, die Sie beim Löschen eines Kontakts behalten haben. Seine
        E-Mails stehen unter „E-Mails“.
      </Muted>
      <QueryFrame
        query={useKeptMessages()}
        errorPrefix="Fehler beim Laden der Kommunikation"
        empty="Von gelöschten Kontakten sind keine Anfragen, Anrufe oder Notizen aufbewahrt."
      >
        {(people) => people.map((messages) => <Person key={messages[0]?.id} messages={messages} />)}
      </QueryFrame>
    </Stack>
  );
}
