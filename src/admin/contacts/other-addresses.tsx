import { X } from 'lucide-react';
import type { Contact } from '#api/contacts/contact';
import { useUpdateContact } from '#api/contacts/write-contact';
import { Fact, IconButton, useAction } from '#kit';

/** The addresses that merged contacts brought along. */
export function OtherAddresses({ contact: { id, otherEmails } }: { contact: Contact }) {
  const update = useUpdateContact();
  const { run } = useAction();
  const drop = (dropEmail: string) =>
    run(() => update.mutateAsync({ id, dropEmail }), {
      errorPrefix: 'Fehler beim Aktualisieren des Kontakts',
      confirm: {
        title: 'Adresse entfernen?',
        message: `Neue Post von ${dropEmail} kommt dann nicht mehr bei diesem Kontakt an.`,
        confirmLabel: 'Entfernen',
      },
    });
  return otherEmails?.map((address) => (
    <Fact key={address} label="Schreibt auch von" wide>
      {address}{' '}
      <IconButton small icon={X} label={`${address} entfernen`} onClick={() => drop(address)} />
    </Fact>
  ));
}
