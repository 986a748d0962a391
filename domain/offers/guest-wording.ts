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
    { label: price.discountLabel ?? 'Rabatt', cents: -price.discountCents },
    { label: 'Frühstück und Extras', cents: price.servicesCents },
    { label: 'Gästebeitrag', detail: 'zahlbar bei Anreise', cents: price.resortTaxCents },
  ];
  return [...lines, ...others.filter(({ cents }) => cents !== 0)];
}

function dueText({ dueOn }: GuestInstalment, today: Day): string {
  if (!dueOn) return 'bei Anreise';
  return dueOn <= today ? 'jetzt fällig' : `fällig bis ${formatDay(dueOn)}`;
}

/** What came in, as it came in, and then what is still open of each instalment. */
export function paymentRows({ receipts, instalments }: GuestAccount, today: Day): PriceRow[] {
  const received = receipts.map(({ label, paidOn, cents }) => ({
    label,
    detail: paidOn ? `${cents < 0 ? 'ausgezahlt' : 'bezahlt'} am ${formatDay(paidOn)}` : 'bezahlt',
    cents: Math.abs(cents),
  }));
  const open = instalments
    .filter(({ openCents }) => openCents > 0)
    .map((part) => ({
      label: part.openCents < part.cents ? `${part.label}, noch offen` : part.label,
      detail: dueText(part, today),
      cents: part.openCents,
    }));
  return [...received, ...open];
}

/** Undefined where the hosts owe the guest nothing. */
export function creditText({ openCents, resortTaxOpenCents }: GuestAccount): string | undefined {
  const cents = Math.max(0, -openCents) + Math.max(0, -resortTaxOpenCents);
  return cents > 0 ? `Ihr Guthaben von ${formatCents(cents)} erstatten wir Ihnen.` : undefined;
}

export const instalmentLines = (account: GuestAccount, today: Day): string[] =>
  paymentRows(account, today).map(
    ({ label, cents, detail }) => `${label}: ${formatCents(cents)}, ${detail}`,
  );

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
