import { checkFeedAddress } from '#domain/calendars/feed-address';
import { feedFields } from '#domain/calendars/feed-input';
import { fetchCalendarFeed, useSaveCalendarFeed, type CalendarFeed } from '#api/calendars/feeds';
import { CheckboxField, FormDialog, TextField, useEditForm } from '#kit';
import { reportSync } from './report-sync';

/** The address as the server will store it, so that the form knows it again. The server judges it. */
const schema = feedFields.overwrite((feed) => {
  const address = checkFeedAddress(feed.url ?? '', { allowLoopback: true });
  return address.ok ? { ...feed, url: address.value.href } : feed;
});

const valuesOf = ({ name = '', url, ignoreBlocks = false }: Partial<CalendarFeed>) => ({
  name,
  url: url ?? '',
  ignoreBlocks,
});

export function FeedDialog({ feed, onClose }: { feed?: CalendarFeed; onClose: () => void }) {
  const write = useSaveCalendarFeed();
  const { form, save } = useEditForm(schema, {
    record: feed,
    valuesOf,
    blank: valuesOf({}),
    load: fetchCalendarFeed,
  });

  return (
    <FormDialog
      title={feed ? `${feed.name} bearbeiten` : 'Portal verbinden'}
      form={form}
      onClose={onClose}
      errorPrefix="Fehler beim Speichern des Portals"
      pendingLabel="Kalender wird abgerufen..."
      onSubmit={async (values) => {
        const saved = await save(values, (input, { name }) =>
          write.mutateAsync({ ...input, name }),
        );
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
