import { useState } from 'react';
import {
  BOOKING_SOURCE_LABELS,
  BOOKING_STATUS_LABELS,
  isFirm,
} from '#domain/bookings/booking-values';
import { formatStay } from '#domain/days/format-day';
import { keysOf } from '#domain/keys-of';
import { formatEuros } from '#domain/money/cents';
import type { ImportStay } from '#domain/moving-in/import-input';
import { VERDICT_LABELS, type PlannedRow, type Verdict } from '#domain/moving-in/plan';
import { stayOf } from '#domain/stays/booked-stay';
import { Badge, DataTable, Muted, StatCard, StatGrid, type Column, type Tone } from '#kit';

const TONES: Record<Verdict, Tone> = {
  NEW: 'success',
  KNOWN: 'neutral',
  CLASH: 'warning',
  UNREADABLE: 'danger',
};
const MOST_SKIPPED_NAMED = 12;

const twoLines = (main: string, ...rest: (string | false | undefined)[]) => (
  <>
    <div>{main}</div>
    <Muted>{rest.filter(Boolean).join(', ')}</Muted>
  </>
);

function datesOf(stay: ImportStay) {
  const status = !isFirm(stay) && BOOKING_STATUS_LABELS[stay.status];
  const guests = `${stay.numberOfGuests} Pers.`;
  return twoLines(formatStay(stayOf(stay)), guests, BOOKING_SOURCE_LABELS[stay.source], status);
}

function moneyOf({ price, extras, commission, isPaid, paid }: ImportStay) {
  if (price == null) return '–';
  const received = isPaid ? 'bezahlt' : Boolean(paid) && `${formatEuros(paid ?? 0)} bezahlt`;
  const kept = Boolean(commission) && `${formatEuros(commission ?? 0)} Provision`;
  return twoLines(formatEuros(price + (extras ?? 0)), kept, received);
}

const GUEST: Column<PlannedRow> = {
  header: 'Gast',
  cell: ({ name, line }) => twoLines(name, `Zeile ${line}`),
};
const STAY: Column<PlannedRow>[] = [
  { header: 'Aufenthalt', cell: ({ stay }) => (stay ? datesOf(stay) : '–') },
  { header: 'Preis', cell: ({ stay }) => (stay ? moneyOf(stay) : '–') },
];
const DETAILS: Column<PlannedRow> = {
  header: 'Angaben',
  cell({ toStore }) {
    const { email, phone, street, city } = toStore?.guest ?? {};
    return [email, phone, street, city].filter(Boolean).join(', ') || '–';
  },
};
const VERDICT: Column<PlannedRow> = {
  header: 'Ergebnis',
  cell: ({ verdict, reasons }) => (
    <>
      <Badge tone={TONES[verdict]}>{VERDICT_LABELS[verdict]}</Badge> {reasons.join(' ')}
    </>
  ),
};

interface PlannedRowsProps {
  plan: readonly PlannedRow[];
  hasStays: boolean;
  skippedLines: readonly number[];
}

export function PlannedRows({ plan, hasStays, skippedLines }: PlannedRowsProps) {
  const [chosen, setChosen] = useState<Verdict>();
  const rowsWith = (wanted: Verdict | undefined) =>
    plan.filter(({ verdict }) => verdict === wanted);
  const shown = rowsWith(chosen).length > 0 ? chosen : undefined;
  // What needs a look comes first: in a long file it would be out of sight.
  const all = (['UNREADABLE', 'CLASH', 'NEW', 'KNOWN'] as const).flatMap(rowsWith);
  return (
    <>
      <StatGrid>
        {keysOf(VERDICT_LABELS).map((verdict) => (
          <StatCard
            key={verdict}
            label={VERDICT_LABELS[verdict]}
            value={rowsWith(verdict).length}
            pressed={shown === verdict}
            onClick={() => setChosen(shown === verdict ? undefined : verdict)}
          />
        ))}
      </StatGrid>
      {plan.length > 0 ? (
        <DataTable
          label="Zeilen der Datei"
          columns={[GUEST, ...(hasStays ? STAY : [DETAILS]), VERDICT]}
          rows={shown ? rowsWith(shown) : all}
          rowKey={({ line }) => String(line)}
          pageSize={10}
        />
      ) : (
        <p>Unter der Überschrift steht weder ein Aufenthalt noch ein Gast.</p>
      )}
      {skippedLines.length > 0 && (
        <Muted>
          Übersprungen, weil Summe, Zwischentitel oder Auszahlung: Zeile{' '}
          {skippedLines.slice(0, MOST_SKIPPED_NAMED).join(', ')}
          {skippedLines.length > MOST_SKIPPED_NAMED && ' und weitere'}
        </Muted>
      )}
    </>
  );
}
