import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useContactBookings } from '#api/bookings/contact-bookings';
import { Button, DataTable, QueryFrame, Row, Stack, useSession } from '#kit';
import { BOOKING_COLUMNS, bookingPath } from '../booking-columns';
import { NewBookingDialog } from '../form/new-booking-dialog';

/** The Bookings tab of a contact's page. */
export function ContactBookings({ contactId }: { contactId: string }) {
  const { isAdmin } = useSession();
  const bookings = useContactBookings(contactId);
  const [adding, setAdding] = useState(false);
  return (
    <Stack>
      {isAdmin && (
        <Row>
          <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
            Neue Buchung
          </Button>
        </Row>
      )}
      <QueryFrame
        query={bookings}
        loading="Lade Buchungen..."
        errorPrefix="Fehler beim Laden der Buchungen"
        empty="Für diesen Kontakt gibt es noch keine Buchung."
      >
        {(rows) => (
          <DataTable
            label="Buchungen"
            rows={rows}
            columns={BOOKING_COLUMNS}
            rowKey={({ id }) => id}
            rowLink={bookingPath}
          />
        )}
      </QueryFrame>
      {adding && (
        <NewBookingDialog
          prefill={{ contactId, status: 'PENDING' }}
          onClose={() => setAdding(false)}
        />
      )}
    </Stack>
  );
}
