import { Check, Coins } from 'lucide-react';
import { useState } from 'react';
import { accountOf } from '#domain/bookings/account';
import { nextPayment } from '#domain/bookings/next-payment';
import { isRefund, type PaymentKind } from '#domain/payments/payment-values';
import type { Booking } from '#api/bookings/bookings';
import { Button, Panel, Row, useCurrentDay, useSession } from '#kit';
import { BreakfastButton } from '../../bookings/extras/breakfast-button';
import { PaymentDialog } from '../../bookings/payments/payment-dialog';
import { ConfirmBookingDialog } from '../../bookings/stay/confirm-booking-dialog';
import { IssueButton } from '../../invoices/issue-button';

function restText({ status, basePrice }: Booking): string {
  if (status === 'PENDING') return 'Die Buchung wartet auf ihre Bestätigung.';
  return basePrice == null && status !== 'CANCELLED'
    ? 'Der Preis fehlt noch.'
    : 'Es ist keine Zahlung offen.';
}

/** What the booking waits for, and beside it what hosts do most often. */
export function NextStep({ booking }: { booking: Booking }) {
  const { isAdmin } = useSession();
  const today = useCurrentDay();
  const [open, setOpen] = useState<PaymentKind | 'confirm'>();
  const close = () => setOpen(undefined);
  const { status, checkOutDate } = booking;
  const payment = nextPayment(booking, today);
  const isOver = checkOutDate <= today;

  return (
    <Panel title="Als Nächstes">
      <div>{payment?.text ?? restText(booking)}</div>
      <Row>
        {status === 'PENDING' && (
          <Button small variant="primary" icon={Check} onClick={() => setOpen('confirm')}>
            Buchung bestätigen
          </Button>
        )}
        {payment && (
          <Button
            small
            variant={payment.isDue ? 'primary' : 'secondary'}
            icon={Coins}
            onClick={() => setOpen(payment.kind)}
          >
            {isRefund(payment.kind) ? 'Erstattung eintragen' : 'Eingang eintragen'}
          </Button>
        )}
        {isAdmin && status === 'CONFIRMED' && !isOver && <BreakfastButton booking={booking} />}
        <IssueButton booking={booking} isPrimary={isOver && !payment?.isDue} />
      </Row>
      {open === 'confirm' && <ConfirmBookingDialog booking={booking} onClose={close} />}
      {open && open !== 'confirm' && (
        <PaymentDialog
          {...{ booking, today }}
          account={accountOf(booking, today)}
          kind={open}
          onRecorded={close}
          onClose={close}
        />
      )}
    </Panel>
  );
}
