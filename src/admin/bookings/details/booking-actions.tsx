import { Ban, Check, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Booking } from '#api/bookings/bookings';
import { useDeleteBooking } from '#api/bookings/write-booking';
import { Button, useAction, useSession } from '#kit';
import { EditBookingDialog } from '../form/edit-booking-dialog';
import { CancelDialog } from './cancel-dialog';
import { ConfirmBookingDialog } from '../stay/confirm-booking-dialog';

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

export function BookingActions({ booking, guest }: { booking: Booking; guest: string }) {
  const { isAdmin } = useSession();
  const [open, setOpen] = useState<'edit' | 'confirm' | 'cancel'>();
  const dialog = { booking, onClose: () => setOpen(undefined) };
  const { status } = booking;
  return (
    <>
      {status === 'PENDING' && (
        <Button variant="primary" icon={Check} onClick={() => setOpen('confirm')}>
          Buchung bestätigen
        </Button>
      )}
      <Button icon={Pencil} onClick={() => setOpen('edit')}>
        Bearbeiten
      </Button>
      {status !== 'COMPLETED' && (
        <Button icon={Ban} onClick={() => setOpen('cancel')}>
          {status === 'CANCELLED' ? 'Stornierung ändern' : 'Stornieren'}
        </Button>
      )}
      {isAdmin && booking.invoiceIds.length === 0 && (
        <DeleteButton booking={booking} guest={guest} />
      )}
      {open === 'edit' && <EditBookingDialog {...dialog} />}
      {open === 'confirm' && <ConfirmBookingDialog {...dialog} />}
      {open === 'cancel' && <CancelDialog {...dialog} />}
    </>
  );
}
