import { countNights } from '../days/day';
import { formatDay, formatNights } from '../days/format-day';
import { formatCents, sum } from '../money/cents';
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

/** A credit is never set against the resort tax, which is the town's, nor the other way round. */
function balances({ openCents, resortTaxOpenCents: tax = 0 }: InvoiceContent) {
  const parts = [openCents - tax, tax];
  return {
    owed: sum(parts.filter((cents) => cents > 0)),
    credit: 0 - sum(parts.filter((cents) => cents < 0)),
  };
}

export function sumRows(content: InvoiceContent): SumRow[] {
  const { totalCents, resortTaxCents, payments, portal } = content;
  const { owed, credit } = balances(content);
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
    ...(portal ? [{ label: `Bezahlt über ${portal.name}`, cents: 0 - portal.cents }] : []),
    ...payments.map(({ label, paidOn, cents }) => ({
      label: paidOn
        ? `${label} ${cents < 0 ? 'ausgezahlt' : 'erhalten'} am ${formatDay(paidOn)}`
        : label,
      cents: -cents,
    })),
    ...(credit > 0 ? [{ label: 'Ihr Guthaben', cents: credit, strong: true }] : []),
    ...(owed > 0 || credit === 0 ? [{ label: 'Offener Betrag', cents: owed, strong: true }] : []),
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

function requestSentences({ transfer, issuedOn }: InvoiceContent): string[] {
  if (!transfer) return [];
  const { cents, dueOn, deposit, resortTaxCents, bank } = transfer;
  const when = (day: string) => (day > issuedOn ? `bis zum ${formatDay(day)}` : 'umgehend');
  const isTaxAlone = resortTaxCents === cents;
  const what = `${isTaxAlone ? 'den Gästebeitrag von ' : ''}${formatCents(cents)}`;
  return [
    `Bitte ${bank ? 'überweisen' : 'zahlen'} Sie ${what} ${when(dueOn)}.`,
    deposit && dueOn > issuedOn
      ? `Davon sind ${formatCents(deposit.cents)} als Anzahlung ${when(deposit.dueOn)} fällig.`
      : '',
    resortTaxCents && !isTaxAlone
      ? `Darin sind ${formatCents(resortTaxCents)} Gästebeitrag enthalten.`
      : '',
  ];
}

export function paymentNote(content: InvoiceContent): string {
  const { kind, portal, transfer } = content;
  if (kind === 'REVERSAL') return 'Geleistete Zahlungen bleiben Ihrer Buchung zugeordnet.';
  const { owed, credit } = balances(content);
  const onArrival = owed - (transfer?.cents ?? 0);
  return [
    portal &&
      `${isAboutFee(content) ? 'Die Gebühr' : 'Die Unterkunft'} wurde über ${portal.name} bezahlt.`,
    owed === 0 && credit === 0 && 'Der Betrag ist vollständig bezahlt. Vielen Dank!',
    credit > 0 &&
      `Ihr Guthaben ${owed > 0 ? `von ${formatCents(credit)} ` : ''}erstatten wir Ihnen.`,
    ...requestSentences(content),
    onArrival > 0 && `Den Gästebeitrag von ${formatCents(onArrival)} zahlen Sie bei der Anreise.`,
  ]
    .filter(Boolean)
    .join(' ');
}
