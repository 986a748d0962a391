import { postalAddress } from '#domain/contacts/postal-address';
import { formatStay } from '#domain/days/format-day';
import { formatCents, sum } from '#domain/money/cents';
import {
  byRate,
  totalCents,
  type RateShare,
  type ResortTaxRow,
} from '#domain/reports/resort-tax-list';
import { DataTable, Empty, Fact, Facts, Muted, type Column } from '#kit';

const shareText = ({ guestNights, rateCents }: RateShare) =>
  `${guestNights}\u00a0×\u00a0${formatCents(rateCents)}`;

const COLUMNS: Column<ResortTaxRow>[] = [
  { header: 'Gast', cell: ({ guest }) => guest },
  {
    header: 'Anschrift',
    cell: ({ address }) => postalAddress(address).join(', ') || <Muted>fehlt</Muted>,
  },
  { header: 'Gästekarte', cell: ({ guestCardNumber }) => guestCardNumber },
  { header: 'Aufenthalt', cell: ({ stay }) => formatStay(stay) },
  { header: 'Nächte im Zeitraum', align: 'end', cell: ({ nights }) => nights },
  {
    header: 'Beitragspflichtig',
    align: 'end',
    cell: (row) => `${row.taxedGuests} von ${row.guests}`,
  },
  { header: 'Sätze', align: 'end', cell: ({ shares }) => shares.map(shareText).join(' + ') },
  { header: 'Gästebeitrag', align: 'end', cell: ({ cents }) => formatCents(cents) },
];

export function ResortTaxTable({ rows }: { rows: ResortTaxRow[] }) {
  if (rows.length === 0) return <Empty>In diesem Zeitraum gibt es keine Übernachtungen.</Empty>;
  const nights = sum(rows.map((row) => row.nights));
  return (
    <>
      <DataTable
        label="Gästebeitrag"
        columns={COLUMNS}
        rows={rows}
        rowKey={({ id }) => id}
        rowLink={({ id }) => `/admin/bookings/${id}`}
        footer={['Summe', null, null, null, nights, null, null, formatCents(totalCents(rows))]}
      />
      <Facts lines>
        {byRate(rows.flatMap(({ shares }) => shares)).map(({ rateCents, guestNights, cents }) => (
          <Fact
            key={rateCents}
            label={`Übernachtungen zu ${formatCents(rateCents)}: ${guestNights}`}
          >
            {formatCents(cents)}
          </Fact>
        ))}
      </Facts>
    </>
  );
}
