import { useMemo, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { searchFor, searchTextOf } from '#domain/contacts/contact-search';
import { fullName } from '#domain/contacts/full-name';
import { useContactList } from '#api/contacts/contact-list';
import { QueryFrame, SearchBox, SelectField } from '#kit';
import { useGuest } from '../use-guest';
import type { BookingDraft } from './booking-form';

const MOST_OPTIONS = 200;
const byName = new Intl.Collator('de');

function describeHits(count: number, isSearching: boolean): string | undefined {
  if (count > MOST_OPTIONS)
    return `Die ersten ${MOST_OPTIONS} von ${count}. Bitte suchen Sie oben.`;
  return isSearching ? `${count} Treffer` : undefined;
}

/** A search that narrows the browser's own list, which a thumb and a screen reader both know. */
export function ContactPicker() {
  const contacts = useContactList();
  const { control, setValue } = useFormContext<BookingDraft>();
  const chosenId = useWatch({ control, name: 'contactId' });
  const chosenName = useGuest(chosenId ?? undefined).name;
  const [query, setQuery] = useState('');

  const options = useMemo(
    () =>
      (contacts.data ?? [])
        .map((contact) => ({
          value: contact.id,
          label: [fullName(contact), contact.email ?? contact.phone].filter(Boolean).join(' · '),
          searchText: searchTextOf(contact),
        }))
        .sort((a, b) => byName.compare(a.label, b.label)),
    [contacts.data],
  );

  function find(typed: string) {
    const matches = searchFor(typed);
    return options.filter(({ searchText }) => matches(searchText));
  }

  function search(typed: string) {
    setQuery(typed);
    const [first, second] = find(typed);
    if (typed.trim()) setValue('contactId', first && !second ? first.value : null);
  }

  const hits = find(query);
  const shown = hits.slice(0, MOST_OPTIONS);
  // The chosen one may be beyond the first options, or too new for the list's index.
  const isShown = shown.some(({ value }) => value === chosenId);
  const chosen = chosenId && !isShown ? [{ value: chosenId, label: chosenName }] : [];
  return (
    <QueryFrame
      query={contacts}
      loading="Lade Kontakte..."
      errorPrefix="Fehler beim Laden der Kontakte"
    >
      {() => (
        <>
          {/* Enter, the search key of a phone's keyboard, must not save the booking. */}
          <div
            role="presentation"
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          >
            <SearchBox label="Kontakt suchen" value={query} onChange={search} />
          </div>
          <SelectField
            name="contactId"
            label="Kontakt"
            required
            emptyLabel="Bitte wählen"
            options={[...chosen, ...shown]}
            hint={describeHits(hits.length, query.trim() !== '')}
          />
        </>
      )}
    </QueryFrame>
  );
}
