import { Ban, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Booking } from '#api/bookings/bookings';
import { useDeleteBooking } from '#api/bookings/write-booking';
import { Button, Row, useAction, useSession } from '#kit';
import { EditBookingDialog } from '../form/edit-booking-dialog';
import { CancelDialog } from './cancel-dialog';

function DeleteButton({ booking, guest }: { booking: Booking; guest: string }) {
  const navigate = useNavigate();
  const deletion = useDeleteBooking();
  const { run, pending } = useAction();
  const remove = () =>
    run(
      async () => {
        await deletion.mutateAsync(booking.id);
        await navigate('/admin/bookings', { replace: true });
      },
      {
        confirm: {
          title: `Buchung von ${guest} wirklich löschen?`,
          message:
            'Mit ihr verschwinden ihre Zahlungen, ihre Extras und ihr Verlauf. Hat der Gast abgesagt, wählen Sie besser „Stornieren“.',
          danger: true,
        },
        errorPrefix: 'Fehler beim Löschen der Buchung',
        success: 'Buchung erfolgreich gelöscht',
      },
    );
  return (
    <Button variant="quiet" icon={Trash2} pending={pending} onClick={remove}>
      Löschen
    </Button>
  );
}

export function EditBookingButton({ booking }: { booking: Booking }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small icon={Pencil} onClick={() => setOpen(true)}>
        Bearbeiten
      </Button>
      {open && <EditBookingDialog booking={booking} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Rare and hard to undo, so they stand at the end of the page. */
export function CallOffButtons({ booking, guest }: { booking: Booking; guest: string }) {
  const { isAdmin } = useSession();
  const [open, setOpen] = useState(false);
  const { status } = booking;
  return (
    <Row>
      {status !== 'COMPLETED' && (
        <Button variant="quiet" icon={Ban} onClick={() => setOpen(true)}>
          {status === 'CANCELLED' ? 'Stornierung ändern' : 'Stornieren'}
        </Button>
      )}
      {isAdmin && booking.invoiceIds.length === 0 && (
        <DeleteButton booking={booking} guest={guest} />
      )}
      {open && <CancelDialog booking={booking} onClose={() => setOpen(false)} />}
    </Row>
  );
}
