import { useFormContext, useWatch } from 'react-hook-form';
import { fullName } from '#domain/contacts/full-name';
import { useContactSearch } from '#api/lists/find-contacts';
import { Button, LoadFailure, Muted, Row, useAfterPause } from '#kit';
import type { BookingDraft } from './booking-form';

const SHORTEST_NAME = 3;
const MOST_SHOWN = 3;

function Hits({ name }: { name: string }) {
  const { setValue } = useFormContext<BookingDraft>();
  const query = useContactSearch(name, MOST_SHOWN);
  const { rows = [], totals } = query.data ?? {};
  const known = rows.filter(({ deletingSince }) => !deletingSince);
  function choose(id: string) {
    setValue('contactId', id, { shouldDirty: true });
    setValue('isNewContact', false);
  }
  if (known.length === 0)
    return <LoadFailure query={query} errorPrefix="Fehler bei der Suche nach bekannten Gästen" />;
  return (
    <Row>
      <Muted>Schon bekannt?</Muted>
      {known.map((contact) => (
        <Button key={contact.id} small onClick={() => choose(contact.id)}>
          {[fullName(contact), contact.email ?? contact.phone].filter(Boolean).join(' · ')}
        </Button>
      ))}
      {(totals?.matches ?? 0) > rows.length && <Muted>Weitere unter „Bestehender Kontakt“.</Muted>}
    </Row>
  );
}

/** The host need not know whether a caller is new: the typed name finds those who are not. */
export function Namesakes() {
  const typed = useWatch<BookingDraft, 'lastName'>({ name: 'lastName' });
  const name = useAfterPause((typed ?? '').trim());
  return name.length >= SHORTEST_NAME && <Hits name={name} />;
}
