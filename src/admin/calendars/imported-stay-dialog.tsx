import { useState } from 'react';
import { useImportedStay } from '#api/calendars/imported-stays';
import { Button, currentDay, Dialog, LinkButton, QueryFrame, useSession } from '#kit';
import { NewBookingDialog } from '../bookings/form/new-booking-dialog';
import { StayDetails } from './stay-details';

export function ImportedStayDialog({ stayId, onClose }: { stayId: string; onClose: () => void }) {
  const query = useImportedStay(stayId, currentDay());
  const { isAdmin } = useSession();
  const [takingOver, setTakingOver] = useState(false);
  const stay = query.data?.stay;

  if (stay && takingOver) {
    const { checkInDate, checkOutDate, source } = stay;
    return (
      <NewBookingDialog
        prefill={{ checkInDate, checkOutDate, source, status: 'CONFIRMED', importedStayId: stayId }}
        onClose={onClose}
      />
    );
  }

  const canTakeOver =
    isAdmin && stay && stay.kind !== 'ECHO' && !stay.bookingId && !stay.cancelledAt;
  const footer = (
    <>
      <Button onClick={onClose}>Schließen</Button>
      {stay?.bookingId && (
        <LinkButton variant="primary" to={`/admin/bookings/${stay.bookingId}`}>
          Zur Buchung
        </LinkButton>
      )}
      {canTakeOver && (
        <Button variant="primary" onClick={() => setTakingOver(true)}>
          Als Buchung übernehmen
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      title={stay ? `Belegung bei ${stay.portalName}` : 'Portal-Belegung'}
      onClose={onClose}
      footer={footer}
    >
      <QueryFrame
        query={query}
        errorPrefix="Fehler beim Laden des Aufenthalts"
        empty="Dieser Aufenthalt steht nicht mehr im Kalender des Portals."
      >
        {(data) => <StayDetails {...data} />}
      </QueryFrame>
    </Dialog>
  );
}
