import { FilePlus } from 'lucide-react';
import { useState } from 'react';
import { isCalledOff } from '#domain/bookings/account';
import { whyNotInvoiceable } from '#domain/invoices/invoice-requirements';
import { standingInvoice } from '#domain/invoices/issued-invoices';
import type { Row } from '#api/client';
import { useInvoices } from '#api/invoices/invoices';
import { Button, useSession } from '#kit';
import { IssueDialog } from './issue-dialog';

/** Shown while an invoice can be issued. Its dialog outlasts it. */
export function IssueButton({
  booking,
  isPrimary,
}: {
  booking: Row<'Booking'>;
  isPrimary: boolean;
}) {
  const { isAdmin } = useSession();
  const { data: invoices } = useInvoices(booking.invoiceIds);
  const [open, setOpen] = useState(false);
  const canIssue = isAdmin && invoices && !standingInvoice(invoices) && !whyNotInvoiceable(booking);
  return (
    <>
      {canIssue && (
        <Button
          small
          variant={isPrimary ? 'primary' : 'secondary'}
          icon={FilePlus}
          onClick={() => setOpen(true)}
        >
          {isCalledOff(booking) ? 'Stornogebühr abrechnen' : 'Rechnung erstellen'}
        </Button>
      )}
      {open && (
        <IssueDialog
          booking={booking}
          previous={invoices?.findLast(({ kind }) => kind !== 'REVERSAL')}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
