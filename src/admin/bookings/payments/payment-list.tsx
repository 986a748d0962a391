import { useState } from 'react';
import { formatDay } from '#domain/days/format-day';
import { formatCents } from '#domain/money/cents';
import { signedCents } from '#domain/payments/ledger';
import { PAYMENT_KIND_LABELS, PAYMENT_METHOD_LABELS } from '#domain/payments/payment-values';
import type { Booking } from '#api/bookings/bookings';
import { usePayments, type Payment } from '#api/bookings/payments';
import { Badge, Button, DataTable, Muted, QueryFrame, useSession, type Column } from '#kit';
import { VoidDialog } from './void-dialog';

function amountOf(payment: Payment) {
  const text = formatCents(signedCents(payment));
  return payment.voidedAt ? <s>{text}</s> : text;
}

const COLUMNS: readonly Column<Payment>[] = [
  {
    header: 'Zahlung',
    cell: ({ kind, voidedAt }) => (
      <>
        {PAYMENT_KIND_LABELS[kind]} {voidedAt && <Badge tone="danger">Annulliert</Badge>}
      </>
    ),
  },
  { header: 'Datum', cell: ({ paidOn }) => formatDay(paidOn) },
  { header: 'Zahlungsart', cell: ({ method }) => PAYMENT_METHOD_LABELS[method] },
  {
    header: 'Vermerk',
    cell: ({ payer, reference, notes, voidReason }) =>
      [payer, reference, notes, voidReason].filter(Boolean).join(' · '),
  },
  { header: 'Betrag', cell: amountOf, align: 'end' },
];

export function PaymentList({ booking }: { booking: Booking }) {
  const { isAdmin } = useSession();
  const payments = usePayments(booking);
  const [voiding, setVoiding] = useState<Payment>();
  const correction: Column<Payment> = {
    header: 'Korrektur',
    align: 'end',
    cell: (payment) =>
      !payment.voidedAt && (
        <Button small variant="quiet" onClick={() => setVoiding(payment)}>
          Annullieren
        </Button>
      ),
  };
  return (
    <>
      <QueryFrame
        query={payments}
        errorPrefix="Fehler beim Laden der Zahlungen"
        empty={<Muted>Es ist noch keine Zahlung erfasst.</Muted>}
      >
        {(rows) => (
          <DataTable
            label="Zahlungen"
            rows={rows}
            columns={isAdmin ? [...COLUMNS, correction] : COLUMNS}
            rowKey={({ id }) => id}
          />
        )}
      </QueryFrame>
      {voiding && <VoidDialog payment={voiding} onClose={() => setVoiding(undefined)} />}
    </>
  );
}
