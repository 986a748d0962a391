import type { Day } from '../days/day';
import { formatDay } from '../days/format-day';
import { formatCents, type Cents } from '../money/cents';
import type { Transfer } from '../payments/girocode';
import { lineTotal } from '../pricing/price-lines';
import { formatIban } from '../settings/bank-account';
import { countText, percentText } from '../texts/wording';
import type {
  GuestAccount,
  GuestCancellation,
  GuestInstalment,
  GuestPage,
  GuestPrice,
} from './guest-page';

// The page and the mails say the same things in the same words.

export function partyText(party: Pick<GuestPage, 'numberOfGuests' | 'childAges'>): string {
  const guests = countText(party.numberOfGuests, 'Person', 'Personen');
  if (party.childAges.length === 0) return guests;
  const children = countText(party.childAges.length, 'Kind', 'Kinder');
  return `${guests}, davon ${children} (Alter: ${party.childAges.join(', ')})`;
}

export interface PriceRow {
  label: string;
  detail?: string;
  cents: Cents;
}

/** The rows that add up to the total. */
export function priceRows(price: GuestPrice): PriceRow[] {
  const lines = price.lines.map((line) => ({
    label: line.label,
    detail: line.quantity > 1 ? `${line.quantity} × ${formatCents(line.unitCents)}` : undefined,
    cents: lineTotal(line),
  }));
  const others = [
    { label: 'Rabatt', cents: -price.discountCents },
    { label: 'Frühstück und Extras', cents: price.servicesCents },
    { label: 'Gästebeitrag', detail: 'zahlbar bei Anreise', cents: price.resortTaxCents },
  ];
  return [...lines, ...others.filter(({ cents }) => cents !== 0)];
}

export function dueText({ cents, openCents, dueOn }: GuestInstalment, today: Day): string {
  if (openCents === 0) return 'bezahlt';
  const rest = openCents < cents ? `noch ${formatCents(openCents)} ` : '';
  if (!dueOn) return `${rest}bei Anreise`;
  return dueOn <= today ? `${rest}jetzt fällig` : `${rest}fällig bis ${formatDay(dueOn)}`;
}

export const instalmentLines = ({ instalments }: GuestAccount, today: Day): string[] =>
  instalments.map((part) => `${part.label}: ${formatCents(part.cents)}, ${dueText(part, today)}`);

export function cancellationText({ percent, feeCents, freeUntil }: GuestCancellation): string {
  if (percent > 0) {
    return `Eine Stornierung kostet heute ${formatCents(feeCents)} (${percentText(percent)} des Unterkunftspreises).`;
  }
  const until = freeUntil ? ` Das gilt bis einschließlich ${formatDay(freeUntil)}.` : '';
  return `Eine Stornierung ist heute kostenfrei.${until}`;
}

export const NO_WITHDRAWAL =
  'Bei einer Unterkunft für einen bestimmten Zeitraum besteht kein Widerrufsrecht (§ 312g Abs. 2 Nr. 9 BGB).';

export function transferText({ holder, iban, bic, reference }: Transfer): string {
  return [
    `Empfänger: ${holder}`,
    `IBAN: ${formatIban(iban)}`,
    ...(bic ? [`BIC: ${bic}`] : []),
    `Verwendungszweck: ${reference}`,
  ].join('\n');
}
