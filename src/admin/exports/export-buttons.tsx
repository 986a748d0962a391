import { Download } from 'lucide-react';
import type { Day } from '#domain/days/day';
import { bookingsCsv } from '#domain/exports/bookings-csv';
import { contactsCsv } from '#domain/exports/contacts-csv';
import { CSV_TYPE } from '#domain/exports/csv';
import { loadAllBookings } from '#api/bookings/bookings';
import { loadAllContacts } from '#api/contacts/contact-list';
import { Button, currentDay, downloadFile, useAction, useSession } from '#kit';

function ExportButton({ name, write }: { name: string; write: (today: Day) => Promise<string> }) {
  const { isAdmin } = useSession();
  const { run, pending } = useAction();
  if (!isAdmin) return null;

  async function download() {
    const today = currentDay();
    downloadFile(await write(today), `${name}-${today}.csv`, CSV_TYPE);
  }

  return (
    <Button
      icon={Download}
      pending={pending}
      title={`Alle ${name} als Tabelle für Excel`}
      onClick={() => run(download, { errorPrefix: 'Fehler beim Export' })}
    >
      CSV-Export
    </Button>
  );
}

export function ExportContactsButton() {
  return <ExportButton name="Kontakte" write={async () => contactsCsv(await loadAllContacts())} />;
}

export function ExportBookingsButton() {
  async function write(today: Day) {
    const [bookings, contacts] = await Promise.all([loadAllBookings(), loadAllContacts()]);
    return bookingsCsv(bookings, contacts, today);
  }
  return <ExportButton name="Buchungen" write={write} />;
}
