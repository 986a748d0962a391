import { useEffect, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { fullName } from '#domain/contacts/full-name';
import { useBookingGuest } from '#api/bookings/booking-guest';
import { useContactSearch, type ListedContact } from '#api/lists/find-contacts';
import { LoadFailure, SearchBox, SelectField, useAfterPause } from '#kit';

const MOST_OPTIONS = 100;
const byName = new Intl.Collator('de');

const optionOf = (
  contact: Pick<ListedContact, 'id' | 'firstName' | 'lastName' | 'email' | 'phone'>,
) => ({
  value: contact.id,
  label: [fullName(contact), contact.email ?? contact.phone].filter(Boolean).join(' · '),
});

/** Without a search, the contacts that changed last. */
function useOptions(typed: string, exclude: string | undefined) {
  const search = useAfterPause(typed);
  const contacts = useContactSearch(search, MOST_OPTIONS);
  const { rows = [], totals } = contacts.data ?? {};
  const options = rows
    .filter(({ id, deletingSince }) => id !== exclude && !deletingSince)
    .map(optionOf)
    .sort((a, b) => byName.compare(a.label, b.label));
  const isAnswered = search === typed && contacts.isSuccess && !contacts.isPlaceholderData;

  function hint() {
    if (contacts.error) return undefined;
    if (!isAnswered) return typed ? 'Suche läuft...' : 'Lade Kontakte...';
    if (totals?.matches === rows.length) return typed ? `${options.length} Treffer` : undefined;
    return typed
      ? `Die ersten ${rows.length} von ${totals?.matches}. Bitte suchen Sie genauer.`
      : 'Die zuletzt geänderten Kontakte. Alle anderen findet die Suche.';
  }
  const onlyHit = typed && isAnswered && options.length === 1 ? options[0]?.value : undefined;
  return { contacts, options, hint: hint(), onlyHit };
}

interface ContactPickerProps {
  /** The form's field that takes the contact's id. */
  name?: string;
  label?: string;
  /** A contact's id that is not offered. */
  exclude?: string;
}

/** A search that fills the browser's own list, which a thumb and a screen reader both know. */
export function ContactPicker(props: ContactPickerProps) {
  const { name = 'contactId', label = 'Kontakt', exclude } = props;
  const { control, setValue } = useFormContext<Record<string, string | null>>();
  const chosenId = useWatch({ control, name });
  const [query, setQuery] = useState('');
  const { contacts, options, hint, onlyHit } = useOptions(query.trim(), exclude);

  useEffect(() => {
    if (onlyHit) setValue(name, onlyHit, { shouldValidate: true });
  }, [onlyHit, name, setValue]);

  function search(typed: string) {
    setQuery(typed);
    // Until the answer is there, the form must not be saved for whoever was chosen before.
    if (typed.trim() && typed.trim() !== query.trim()) setValue(name, null);
  }

  // The chosen one may be beyond the options, or too new for the list's index.
  const missingId = chosenId && !options.some(({ value }) => value === chosenId) && chosenId;
  const chosen = useBookingGuest(missingId || undefined).data;
  return (
    <>
      {/* Enter, the search key of a phone's keyboard, must not send the form. */}
      <div
        role="presentation"
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      >
        <SearchBox label="Kontakt suchen" value={query} onChange={search} />
      </div>
      <LoadFailure query={contacts} errorPrefix="Fehler beim Laden der Kontakte" />
      <SelectField
        {...{ name, label, hint }}
        required
        emptyLabel="Bitte wählen"
        options={chosen ? [optionOf(chosen), ...options] : options}
      />
    </>
  );
}
