import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { CLUE_LABELS } from '#domain/bank/clues';
import type { Credit } from '#domain/bank/credit';
import { lookalikesOf, type Proposal } from '#domain/bank/propose';
import type { Share, StayAccount } from '#domain/bank/stay-account';
import { accountOf } from '#domain/bookings/account';
import { formatDay } from '#domain/days/format-day';
import { formatCents, sum, toCents } from '#domain/money/cents';
import { describePayments } from '#domain/payments/ledger';
import { PAYMENT_KIND_LABELS } from '#domain/payments/payment-values';
import { Badge, currentDay, Muted, Row } from '#kit';
import { bookingPath } from '../bookings/booking-columns';
import styles from './credit-row.module.css';
import { stayTitle } from './stay-title';

/** A credit as the statement has it. */
export function CreditWords({ credit }: { credit: Credit }) {
  return (
    <div>
      <div className={styles.head}>
        <span>{credit.name || 'Ohne Absender'}</span> <span>{formatCents(credit.cents)}</span>
      </div>
      <Muted>{[formatDay(credit.date), credit.reference].filter(Boolean).join(' · ')}</Muted>
    </div>
  );
}

function warningOf({ stay, parts, commissionCents }: Share): string | undefined {
  const { guestOpenCents, portal, owedCents } = accountOf(stay.booking, currentDay());
  if (commissionCents !== undefined) {
    return `Provision und Gebühren: ${formatCents(commissionCents)} statt ${formatCents(portal?.commissionCents ?? 0)}`;
  }
  const isPayout = parts.some(({ kind }) => kind === 'PAYOUT');
  const forStay = sum(parts.filter(({ kind }) => kind !== 'RESORT_TAX').map(({ cents }) => cents));
  const surplus = forStay - Math.max(0, isPayout ? (portal?.openCents ?? 0) : guestOpenCents);
  if (surplus > 0 && (owedCents > 0 || stay.booking.status === 'CANCELLED'))
    return `${formatCents(surplus)} mehr, als offen ist`;
  return stay.booking.status === 'PENDING' ? 'Die Buchung ist noch nicht bestätigt' : undefined;
}

/** What recording a share does. */
export function ShareWords({ share }: { share: Share }) {
  const warning = warningOf(share);
  const parts = share.parts.map(
    ({ kind, cents }) => `${PAYMENT_KIND_LABELS[kind]} ${formatCents(cents)}`,
  );
  return (
    <div>
      {parts.join(' + ')}
      {warning && (
        <div>
          <strong>{warning}</strong>
        </div>
      )}
    </div>
  );
}

const StayLink = ({ stay }: { stay: StayAccount }) => (
  <Link to={bookingPath(stay.booking)}>{stayTitle(stay)}</Link>
);

function Earlier({ proposal, stays }: { proposal: Proposal; stays: readonly StayAccount[] }) {
  const isVoided = proposal.verdict === 'VOIDED';
  const rows = proposal.rows.filter(({ voidedAt }) => isVoided || !voidedAt);
  const ids = new Set(rows.map(({ bookingId }) => bookingId));
  const lacking = proposal.credit.cents - sum(rows.map(({ amount }) => toCents(amount)));
  return stays
    .filter(({ booking }) => ids.has(booking.id))
    .map((stay) => (
      <div key={stay.booking.id}>
        <StayLink stay={stay} />
        <div>
          {describePayments(rows.filter(({ bookingId }) => bookingId === stay.booking.id))}{' '}
          {isVoided && <Badge tone="danger">Annulliert</Badge>}
          {lacking > 0 && <Badge tone="warning">{formatCents(lacking)} annulliert</Badge>}
          {proposal.verdict === 'TYPED' && <Badge>Von Hand erfasst</Badge>}
        </div>
      </div>
    ));
}

interface CreditRowProps {
  proposal: Proposal;
  stays: readonly StayAccount[];
  /** Its buttons. */
  children?: ReactNode;
}

export function CreditRow({ proposal, stays, children }: CreditRowProps) {
  const { credit, shares, clues, rows } = proposal;
  const typed = lookalikesOf(shares, credit);
  return (
    <li className={styles.row}>
      <CreditWords credit={credit} />
      <div className={styles.outcome}>
        {shares.map((share) => (
          <div key={share.stay.booking.id}>
            <StayLink stay={share.stay} />
            <ShareWords share={share} />
          </div>
        ))}
        {typed.length > 0 && <strong>Von Hand ist schon erfasst: {describePayments(typed)}</strong>}
        {clues.length > 0 && (
          <Muted>Es passt: {clues.map((clue) => CLUE_LABELS[clue]).join(', ')}</Muted>
        )}
        {rows.length > 0 && <Earlier {...{ proposal, stays }} />}
      </div>
      <Row>{children}</Row>
    </li>
  );
}
