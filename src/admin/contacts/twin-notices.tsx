import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { Link } from 'react-router-dom';
import { fullName } from '#domain/contacts/full-name';
import { LIKENESS_LABELS, nameKey, phoneKey } from '#domain/contacts/same-person';
import type { Contact } from '#api/contacts/contact';
import { useMergeContacts, useTwins, type Twin } from '#api/contacts/twins';
import { useUpdateContact } from '#api/contacts/write-contact';
import { Button, LoadFailure, Notice, Row, useAction, useAfterPause, useSession } from '#kit';
import { MergeDialog } from './merge-dialog';

function TwinWords({ twin }: { twin: Twin }) {
  const reach = twin.email ?? twin.phone;
  return (
    <div>
      <Link to={`/admin/contacts/${twin.id}`}>{fullName(twin)}</Link>
      {reach && ` (${reach})`}: {twin.likeness.map((why) => LIKENESS_LABELS[why]).join(', ')}
    </div>
  );
}

/** In a form with a name and a phone number, while they are typed. */
export function TwinWarning() {
  const fields = useWatch<Record<string, string | null>>({
    name: ['firstName', 'lastName', 'phone'],
  });
  const [firstName, lastName, phone] = useAfterPause(fields.join('\n')).split('\n');
  const person = { firstName, lastName, phone };
  const { data = [] } = useTwins((nameKey(person) ?? phoneKey(person)) ? person : undefined);
  if (data.length === 0) return null;
  return (
    <Notice tone="warning" title="Diese Person gibt es vielleicht schon">
      {data.map((twin) => (
        <TwinWords key={twin.id} twin={twin} />
      ))}
    </Notice>
  );
}

function UnfinishedMerge({ id, duplicateId }: { id: string; duplicateId: string }) {
  const merge = useMergeContacts();
  const { run, pending } = useAction();
  const finish = () =>
    run(() => merge.mutateAsync({ id, duplicateId }), {
      errorPrefix: 'Fehler beim Zusammenführen',
    });
  const action = useSession().isAdmin && (
    <Button small pending={pending} onClick={finish}>
      Zu Ende führen
    </Button>
  );
  return (
    <Notice tone="warning" title="Das Zusammenführen ist nicht abgeschlossen" action={action}>
      Manches steht noch beim anderen Kontakt. Spätestens morgen erledigt sich das von selbst.
    </Notice>
  );
}

function LikelyTwins({ contact, onMerge }: { contact: Contact; onMerge: (id: string) => void }) {
  const { id, firstName, lastName, phone, email, distinctIds, mergedIds } = contact;
  const twins = useTwins({ id, firstName, lastName, phone, email }, [distinctIds, mergedIds]);
  const { isAdmin } = useSession();
  const update = useUpdateContact();
  const { run, pending } = useAction();
  const tellApart = (distinctFrom: string) =>
    run(() => update.mutateAsync({ id, distinctFrom }), {
      errorPrefix: 'Fehler beim Aktualisieren des Kontakts',
    });
  const [twin] = twins.data ?? [];
  if (!twin)
    return (
      <LoadFailure query={twins} errorPrefix="Fehler bei der Suche nach doppelten Kontakten" />
    );
  const actions = (
    <Row>
      {isAdmin && (
        <Button small onClick={() => onMerge(twin.id)}>
          Zusammenführen
        </Button>
      )}
      <Button small variant="quiet" pending={pending} onClick={() => tellApart(twin.id)}>
        Andere Person
      </Button>
    </Row>
  );
  return (
    <Notice title="Vielleicht dieselbe Person" action={actions}>
      <TwinWords twin={twin} />
    </Notice>
  );
}

/** On a contact's page: its likeliest twin, or a merge that was interrupted. */
export function TwinNotices({ contact }: { contact: Contact }) {
  const [otherId, setOtherId] = useState<string>();
  const { id, mergingFrom, mergingInto } = contact;
  return (
    <>
      {mergingFrom || mergingInto ? (
        <UnfinishedMerge id={mergingInto ?? id} duplicateId={mergingFrom ?? id} />
      ) : (
        <LikelyTwins contact={contact} onMerge={setOtherId} />
      )}
      {otherId && <MergeDialog {...{ contact, otherId }} onClose={() => setOtherId(undefined)} />}
    </>
  );
}
