import type { ReactNode } from 'react';
import { isFromPortal } from '#domain/bookings/booking-values';
import type { Day } from '#domain/days/day';
import { formatDay } from '#domain/days/format-day';
import { formatCents, toCents, type Cents } from '#domain/money/cents';
import type { PaymentKind } from '#domain/payments/payment-values';
import { Badge, Button, Muted } from '#kit';
import styles from './cost-cards.module.css';
import { dueHint } from './due-hint';
import { describeDifference, type PaymentState } from './payment-state';

type CardsProps = PaymentState & { onRecord: (kind: PaymentKind) => void };

function Card(props: { title: string; cents: Cents | undefined; children?: ReactNode }) {
  return (
    <section className={styles.card} aria-label={props.title}>
      <h2>{props.title}</h2>
      <p className={styles.amount}>{props.cents === undefined ? '–' : formatCents(props.cents)}</p>
      {props.children}
    </section>
  );
}

function Received({ on }: { on?: Day | null }) {
  return <Badge tone="success">Eingegangen{on && ` am ${formatDay(on)}`}</Badge>;
}

function DueBadge({ on, booking, today }: PaymentState & { on: Day }) {
  if (booking.basePrice == null) return null;
  if (isFromPortal(booking)) return <Muted>Es gelten die Fristen des Portals.</Muted>;
  if (booking.status === 'PENDING') {
    return <Muted>Fällig am {formatDay(on)}, wenn Sie die Buchung heute bestätigen</Muted>;
  }
  return <Badge tone={today < on ? 'neutral' : 'danger'}>{dueHint(on, today)}</Badge>;
}

function DepositCard({ onRecord, ...state }: CardsProps) {
  const { booking, account } = state;
  const { depositCents, paidCents } = account;
  const recorded = toCents(booking.depositPaidAmount);
  const isReceived = paidCents > 0 && (recorded > 0 || paidCents >= depositCents);
  const isNeeded = booking.basePrice == null || depositCents > 0;
  return (
    <Card
      title={`Anzahlung (${booking.terms.depositPercent.toLocaleString('de-DE')} %)`}
      cents={recorded || (booking.basePrice == null ? undefined : depositCents)}
    >
      {isReceived && <Received on={booking.depositPaidDate} />}
      {recorded > 0 && booking.basePrice != null && recorded !== depositCents && (
        <Muted>
          Erwartet waren {formatCents(depositCents)}. {describeDifference(recorded - depositCents)}
        </Muted>
      )}
      {!isReceived && isNeeded && (
        <>
          <DueBadge {...state} on={account.depositDueOn} />
          <Button variant="primary" onClick={() => onRecord('DEPOSIT')}>
            Anzahlung bestätigen
          </Button>
        </>
      )}
    </Card>
  );
}

function RemainderCard({ onRecord, ...state }: CardsProps) {
  const { booking, account } = state;
  const { remainderCents, openCents, paidCents, servicesCents } = account;
  if (booking.basePrice == null) return <Card title="Restzahlung" cents={undefined} />;
  const isPartlyPaid = paidCents > 0 && openCents > 0 && openCents !== remainderCents;
  return (
    <Card title="Restzahlung" cents={remainderCents}>
      {servicesCents > 0 && <Muted>Enthält {formatCents(servicesCents)} für Extras.</Muted>}
      {isPartlyPaid && <Muted>Insgesamt noch offen: {formatCents(openCents)}</Muted>}
      {booking.paymentStatus === 'PAID' && <Received on={booking.finalPaidDate} />}
      {openCents > 0 && (
        <>
          <DueBadge {...state} on={account.balanceDueOn} />
          <Button
            variant={paidCents > 0 ? 'primary' : 'secondary'}
            onClick={() => onRecord('FINAL')}
          >
            Restzahlung bestätigen
          </Button>
        </>
      )}
    </Card>
  );
}

export function CostCards(props: CardsProps) {
  const { booking, account } = props;
  const isPriced = booking.basePrice != null;
  return (
    <div className={styles.cards}>
      <Card title="Unterkunft" cents={isPriced ? account.accommodationCents : undefined}>
        {isPriced && (
          <Muted>
            Ohne Extras und Gästebeitrag{Boolean(booking.discount) && ', Rabatt abgezogen'}.
          </Muted>
        )}
      </Card>
      <DepositCard {...props} />
      <RemainderCard {...props} />
    </div>
  );
}
