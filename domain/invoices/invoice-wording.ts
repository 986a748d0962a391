import { countNights } from '../days/day';
import { formatDay, formatNights } from '../days/format-day';
import { formatCents } from '../money/cents';
import type { InvoiceContent, InvoiceLine } from './invoice-content';
import { INVOICE_KIND_LABELS } from './invoice-values';

export const formatRate = (rate: number): string => `${rate.toLocaleString('de-DE')}\u00a0%`;

export const lineLabel = ({ label, date }: InvoiceLine): string =>
  date ? `${label}, ${formatDay(date)}` : label;

const isAboutFee = ({ kind, reverses }: InvoiceContent) =>
  (reverses?.kind ?? kind) === 'CANCELLATION_FEE';

export const periodLabel = (content: InvoiceContent): string =>
  isAboutFee(content) ? 'Gebuchter Zeitraum' : 'Leistungszeitraum';

export function introduction(content: InvoiceContent): string {
  const { stay, guests, reverses } = content;
  if (reverses) {
    const original = `${INVOICE_KIND_LABELS[reverses.kind]} ${reverses.number} vom ${formatDay(reverses.issuedOn)}`;
    return `Hiermit heben wir unsere ${original} vollständig auf.`;
  }
  const dates = `vom ${formatDay(stay.checkIn)} bis ${formatDay(stay.checkOut)}`;
  if (isAboutFee(content))
    return `Für Ihre nicht angetretene Buchung der Ferienwohnung Lüttje Koje ${dates} berechnen wir:`;
  const party = `${formatNights(countNights(stay))}, ${guests}\u00a0${guests === 1 ? 'Person' : 'Personen'}`;
  return `Für Ihren Aufenthalt in der Ferienwohnung Lüttje Koje ${dates} (${party}) berechnen wir:`;
}

export interface SumRow {
  label: string;
  cents: number;
  strong?: boolean;
}

export function sumRows(content: InvoiceContent): SumRow[] {
  const { totalCents, resortTaxCents, payments, openCents } = content;
  const beforeTotal = [
    { label: 'Summe der Leistungen', cents: totalCents },
    { label: 'Gästebeitrag (durchlaufender Posten, ohne Umsatzsteuer)', cents: resortTaxCents },
  ];
  const total = [
    ...(resortTaxCents ? beforeTotal : []),
    { label: 'Gesamtbetrag', cents: totalCents + resortTaxCents, strong: true },
  ];
  if (content.kind === 'REVERSAL') return total;
  return [
    ...total,
    ...payments.map(({ label, paidOn, cents }) => ({
      label: `${label} ${cents < 0 ? 'ausgezahlt' : 'erhalten'} am ${formatDay(paidOn)}`,
      cents: -cents,
    })),
    {
      label: openCents < 0 ? 'Ihr Guthaben' : 'Offener Betrag',
      cents: Math.abs(openCents),
      strong: true,
    },
  ];
}

/** Why no VAT is shown, where none is. */
export function taxNote(content: InvoiceContent): string | undefined {
  if (isAboutFee(content)) {
    return 'Die Stornogebühr ist vertraglicher Schadensersatz und unterliegt nicht der Umsatzsteuer.';
  }
  return content.taxMode === 'SMALL_BUSINESS'
    ? 'Es wird keine Umsatzsteuer berechnet, da die Steuerbefreiung für Kleinunternehmer nach § 19 UStG gilt.'
    : undefined;
}

export function paymentNote({ kind, openCents, transfer, issuedOn }: InvoiceContent): string {
  if (kind === 'REVERSAL') return 'Geleistete Zahlungen bleiben Ihrer Buchung zugeordnet.';
  if (openCents === 0) return 'Der Betrag ist vollständig bezahlt. Vielen Dank!';
  if (openCents < 0) return 'Ihr Guthaben erstatten wir Ihnen.';
  const onArrival = openCents - (transfer?.cents ?? 0);
  const when = (dueOn: string) => (dueOn > issuedOn ? `bis zum ${formatDay(dueOn)}` : 'umgehend');
  const deposit = transfer && transfer.dueOn > issuedOn && transfer.deposit;
  return [
    transfer &&
      `Bitte ${transfer.bank ? 'überweisen' : 'zahlen'} Sie ${formatCents(transfer.cents)} ${when(transfer.dueOn)}.`,
    deposit &&
      `Davon sind ${formatCents(deposit.cents)} als Anzahlung ${when(deposit.dueOn)} fällig.`,
    onArrival > 0 && `Den Gästebeitrag von ${formatCents(onArrival)} zahlen Sie bei der Anreise.`,
  ]
    .filter(Boolean)
    .join(' ');
}
