import { instalmentCards, type InstalmentCard } from '#domain/bookings/instalment-cards';
import type { Day } from '#domain/days/day';
import { formatDay } from '#domain/days/format-day';
import { formatCents, percentOf, toCents } from '#domain/money/cents';
import { Badge, Button, Muted } from '#kit';
import { Card, Cards, Received } from './cost-card';
import { dueHint } from './due-hint';
import { describeDifference, type CardsProps, type PaymentState } from './payment-state';

type InstalmentProps = CardsProps & { card: InstalmentCard };

const isLoaded = ({ ledger, booking }: CardsProps) => ledger?.length === booking.paymentIds.length;

function DueBadge({ on, booking, today }: PaymentState & { on: Day }) {
  if (booking.status === 'PENDING') {
    return <Muted>Fällig am {formatDay(on)}, wenn Sie die Buchung heute bestätigen</Muted>;
  }
  return <Badge tone={today < on ? 'neutral' : 'danger'}>{dueHint(on, today)}</Badge>;
}

/** A shortfall has joined the balance, so it is told only while that is open. */
function depositNote(props: InstalmentProps): string | undefined {
  const { card, booking, account } = props;
  const { depositCents, allAtOnce, openCents } = account;
  if (!isLoaded(props) || card.openCents > 0 || booking.basePrice == null) return undefined;
  const asked = formatCents(depositCents);
  if (card.rows.length === 0) {
    if (allAtOnce) return 'Entfällt: Bei dieser kurzfristigen Buchung ist alles auf einmal fällig.';
    return depositCents > 0 ? 'Mit einer anderen Zahlung beglichen.' : undefined;
  }
  const difference = describeDifference(toCents(booking.depositPaidAmount) - depositCents);
  const isTold = booking.depositPaidAmount && card.rows.length === 1 && openCents > 0 && !allAtOnce;
  return isTold && difference ? `Erwartet waren ${asked}. ${difference}` : undefined;
}

function DepositCard(props: InstalmentProps) {
  const { card, booking, account, onRecord } = props;
  const note = depositNote(props);
  const isOpen = card.openCents > 0;
  const mayCome =
    account.paidCents === 0 && (booking.basePrice == null || account.depositCents > 0);
  const isAsAgreed =
    account.depositCents === percentOf(account.accommodationCents, booking.terms.depositPercent);
  return (
    <Card
      title={
        isAsAgreed
          ? `Anzahlung (${booking.terms.depositPercent.toLocaleString('de-DE')} %)`
          : 'Anzahlung'
      }
      cents={card.headlineCents}
    >
      {isOpen && <DueBadge {...props} on={account.depositDueOn} />}
      <Received {...card} />
      {note && <Muted>{note}</Muted>}
      {(isOpen || mayCome) && (
        <Button variant={isOpen ? 'primary' : 'secondary'} onClick={() => onRecord('DEPOSIT')}>
          Anzahlung bestätigen
        </Button>
      )}
    </Card>
  );
}

function BalanceCard(props: InstalmentProps) {
  const { card, account, onRecord } = props;
  const { openCents, servicesCents, due } = account;
  const isOpen = card.openCents > 0;
  const isCovered = isLoaded(props) && !card.headlineCents && account.owedCents > 0;
  return (
    <Card title="Restzahlung" cents={card.headlineCents}>
      {isOpen && <DueBadge {...props} on={account.balanceDueOn} />}
      <Received {...card} />
      {isOpen && servicesCents > 0 && (
        <Muted>Enthält {formatCents(Math.min(servicesCents, card.openCents))} für Extras.</Muted>
      )}
      {isCovered && <Muted>Mit einer anderen Zahlung beglichen.</Muted>}
      {openCents < 0 && account.owedCents > 0 && (
        <Badge tone="warning">{formatCents(-openCents)} zu erstatten</Badge>
      )}
      {isOpen && (
        <Button
          variant={due && !due.kinds.includes('DEPOSIT') ? 'primary' : 'secondary'}
          onClick={() => onRecord('FINAL')}
        >
          Restzahlung bestätigen
        </Button>
      )}
    </Card>
  );
}

export function CostCards(props: CardsProps) {
  const { booking, account, ledger = [] } = props;
  const { deposit, balance } = instalmentCards(account, ledger);
  const isPriced = booking.basePrice != null;
  const hasDeposit = booking.terms.depositPercent > 0 || deposit.rows.length > 0;
  return (
    <Cards>
      <Card title="Unterkunft" cents={isPriced ? account.accommodationCents : undefined}>
        {isPriced && (
          <Muted>
            Ohne Extras und Gästebeitrag
            {(Boolean(booking.discount) || Boolean(booking.automaticDiscount)) &&
              ', Rabatt abgezogen'}
            .
          </Muted>
        )}
      </Card>
      {hasDeposit && <DepositCard {...props} card={deposit} />}
      <BalanceCard {...props} card={balance} />
    </Cards>
  );
}
