import { ArrowLeftRight } from 'lucide-react';
import { formatCents, toEuros } from '#domain/money/cents';
import { useRecordPayment } from '#api/bookings/payments';
import { Button, useAction } from '#kit';
import type { PaymentState } from './payment-state';

/** Pays open resort tax out of the guest's credit, so that no money goes back and forth. */
export function OffsetButton({ booking, account, today }: PaymentState) {
  const record = useRecordPayment();
  const { run, pending } = useAction();
  const cents = Math.min(-account.guestOpenCents, account.resortTaxOpenCents);
  if (cents <= 0 || booking.basePrice == null) return null;
  const amount = toEuros(cents);
  const offset = () =>
    record.mutateAsync({
      bookingId: booking.id,
      kind: account.portal ? 'EXTRAS_REFUND' : 'REFUND',
      amount,
      furtherParts: [{ kind: 'RESORT_TAX', amount }],
      paidOn: today,
      method: 'OTHER',
      reference: 'Verrechnet',
      knownPayments: booking.paymentIds.length,
    });
  const options = {
    errorPrefix: 'Fehler beim Verrechnen',
    success: 'Guthaben mit dem Gästebeitrag verrechnet',
    confirm: {
      title: 'Guthaben verrechnen?',
      message: `${formatCents(cents)} aus dem Guthaben des Gastes gelten dann als Gästebeitrag und nicht mehr als Ihre Einnahme.`,
      confirmLabel: 'Verrechnen',
    },
  };
  return (
    <Button icon={ArrowLeftRight} pending={pending} onClick={() => run(offset, options)}>
      Mit Gästebeitrag verrechnen
    </Button>
  );
}
