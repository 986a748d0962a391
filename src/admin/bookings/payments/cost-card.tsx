import type { ReactNode } from 'react';
import type { InstalmentCard } from '#domain/bookings/instalment-cards';
import { formatDay } from '#domain/days/format-day';
import { formatCents, formatEuros, type Cents } from '#domain/money/cents';
import { Badge, Muted } from '#kit';
import styles from './cost-cards.module.css';

export function Cards({ children }: { children: ReactNode }) {
  return <div className={styles.cards}>{children}</div>;
}

export function Card(props: { title: string; cents: Cents | undefined; children?: ReactNode }) {
  return (
    <section className={styles.card} aria-label={props.title}>
      <h2>{props.title}</h2>
      <p className={styles.amount}>{props.cents === undefined ? '–' : formatCents(props.cents)}</p>
      {props.children}
    </section>
  );
}

/** Each row names its amount, unless that is the card's headline. */
export function Received({ rows, openCents }: InstalmentCard) {
  const isHeadline = rows.length === 1 && openCents === 0;
  const badges = rows.map(({ amount, paidOn }, index) => (
    <Badge key={index} tone="success">
      {isHeadline ? 'Eingegangen' : `${formatEuros(amount)} eingegangen`} am {formatDay(paidOn)}
    </Badge>
  ));
  return (
    <>
      {rows.length > 1 && openCents === 0 && <Muted>Aus {rows.length} Zahlungen:</Muted>}
      {badges}
    </>
  );
}
