import { useState } from 'react';
import { feedFields } from '#domain/calendars/feed-input';
import { useSaveCalendarFeed, type CalendarFeed } from '#api/calendars/feeds';
import { CheckboxField, FormDialog, TextField, useRequestId, useZodForm } from '#kit';
import { reportSync } from './report-sync';

export function FeedDialog({ feed, onClose }: { feed?: CalendarFeed; onClose: () => void }) {
  const save = useSaveCalendarFeed();
  const requestId = useRequestId();
  const [version, setVersion] = useState(feed?.version);
  const form = useZodForm(feedFields, {
    name: feed?.name ?? '',
    url: feed?.url ?? '',
    ignoreBlocks: feed?.ignoreBlocks ?? false,
  });
  // Once told of another host's change, a second attempt is meant to replace it.
  if (save.isError && version !== feed?.version) setVersion(feed?.version);

  return (
    <FormDialog
      title={feed ? `${feed.name} bearbeiten` : 'Portal verbinden'}
      form={form}
      onClose={onClose}
      errorPrefix="Fehler beim Speichern des Portals"
      pendingLabel="Kalender wird abgerufen..."
      onSubmit={async (values) => {
        const saved = await save.mutateAsync({ ...values, id: feed?.id, version, requestId });
        reportSync([saved], `${saved.name} ist gespeichert.`);
      }}
    >
      <TextField name="name" label="Name" required hint="Zum Beispiel Airbnb oder Booking.com" />
      <TextField
        name="url"
        type="url"
        label="Kalender-Adresse des Portals (iCal)"
        hint="Sie finden sie im Kalender des Portals unter „Kalender exportieren“ oder „synchronisieren“. Ohne sie kann das Portal nur Ihre Belegung lesen."
      />
      <CheckboxField
        name="ignoreBlocks"
        label="Sperren des Portals nicht übernehmen"
        hint="Airbnb sperrt zum Beispiel die nächsten Tage und alles jenseits seines Buchungszeitraums. Mit Haken bleiben solche Nächte hier buchbar. Gäste werden immer übernommen, und bei Booking.com jeder Eintrag, weil es Gäste und Sperren nicht unterscheidet."
      />
    </FormDialog>
  );
}
