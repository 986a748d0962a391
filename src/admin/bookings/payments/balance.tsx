import { isFromPortal } from '#domain/bookings/booking-values';
import { cancellationQuote } from '#domain/bookings/cancellation-quote';
import { berlinDay } from '#domain/days/berlin-time';
import { formatDay } from '#domain/days/format-day';
import { formatCents, toCents } from '#domain/money/cents';
import { PAYMENT_STATUS_LABELS } from '#domain/payments/payment-values';
import { Fact, Facts, Muted } from '#kit';
import styles from '../sums.module.css';
import { OpenAmount } from './open-amount';
import type { PaymentState } from './payment-state';

function ResortTax({ booking, account: { resortTaxCents, resortTaxOpenCents } }: PaymentState) {
  if (resortTaxCents === 0 && !booking.resortTaxPaidAmount) return null;
  const paid = formatCents(toCents(booking.resortTaxPaidAmount));
  const label = (
    <>
      Gästebeitrag {resortTaxOpenCents < 0 ? 'zu viel erhalten' : 'noch offen'}
      <div>
        <Muted>
          {paid} von {formatCents(resortTaxCents)} bezahlt
        </Muted>
      </div>
    </>
  );
  return <Fact label={label}>{formatCents(Math.abs(resortTaxOpenCents))}</Fact>;
}

function CancellationHint({ booking, today }: PaymentState) {
  if (booking.status !== 'CONFIRMED' || booking.checkInDate <= today || isFromPortal(booking))
    return null;
  const { feeCents, lastFreeDay } = cancellationQuote(booking, today);
  if (lastFreeDay && today <= lastFreeDay) {
    return <Muted>Der Gast kann bis zum {formatDay(lastFreeDay)} kostenlos stornieren.</Muted>;
  }
  return <Muted>Eine Stornierung würde den Gast heute {formatCents(feeCents)} kosten.</Muted>;
}

function owedLabel({ status, cancelledAt }: PaymentState['booking']): string {
  if (cancelledAt) return `Stornogebühr (storniert am ${formatDay(berlinDay(cancelledAt))})`;
  return status === 'NO_SHOW' ? 'Stornogebühr (nicht erschienen)' : 'Gesamtpreis';
}

export function Balance(state: PaymentState) {
  const { booking, account } = state;
  const { cancelledAt, basePrice, paymentStatus } = booking;
  const isKnown = Boolean(cancelledAt) || basePrice != null;
  return (
    <div className={styles.sums}>
      <Facts lines>
        <Fact label="Zahlungsstatus">{PAYMENT_STATUS_LABELS[paymentStatus ?? 'UNPAID']}</Fact>
        <Fact label={owedLabel(booking)}>
          {isKnown ? formatCents(account.owedCents) : 'Kein Preis'}
        </Fact>
        {isKnown ? (
          <OpenAmount {...account} />
        ) : (
          <Fact label="Bereits bezahlt">{formatCents(account.paidCents)}</Fact>
        )}
        {account.portal && account.guestOpenCents !== 0 && (
          <Fact
            label={
              account.guestOpenCents > 0 ? 'Vom Gast für Extras zu zahlen' : 'Guthaben des Gastes'
            }
          >
            {formatCents(Math.abs(account.guestOpenCents))}
          </Fact>
        )}
        <ResortTax {...state} />
      </Facts>
      <CancellationHint {...state} />
    </div>
  );
}
