import { Download } from 'lucide-react';
import { useState } from 'react';
import { z } from 'zod';
import { formatDay, formatStay } from '#domain/days/format-day';
import { CSV_TYPE } from '#domain/exports/csv';
import { day } from '#domain/input/fields';
import { formatCents, sum } from '#domain/money/cents';
import { resortTaxCsv, type ResortTaxRow } from '#domain/reports/resort-tax-list';
import { useResortTaxList } from '#api/reports/reports';
import {
  Button,
  Columns,
  DataTable,
  DayField,
  downloadFile,
  Empty,
  Form,
  Panel,
  QueryFrame,
  useZodForm,
  type Column,
} from '#kit';
import { MissingStays } from './missing-stays';

const periodSchema = z
  .object({ from: day('Erste Nacht'), to: day('Letzte Nacht') })
  .refine(({ from, to }) => from <= to, {
    path: ['to'],
    error: 'Enddatum darf nicht vor Startdatum liegen!',
  });

const COLUMNS: Column<ResortTaxRow>[] = [
  { header: 'Gast', cell: ({ guest }) => guest },
  { header: 'Aufenthalt', cell: ({ stay }) => formatStay(stay) },
  { header: 'Nächte im Zeitraum', align: 'end', cell: ({ nights }) => nights },
  {
    header: 'Beitragspflichtig',
    align: 'end',
    cell: (row) => `${row.taxedGuests} von ${row.guests}`,
  },
  { header: 'Gästebeitrag', align: 'end', cell: ({ cents }) => formatCents(cents) },
];

function ResortTaxTable({ rows }: { rows: ResortTaxRow[] }) {
  if (rows.length === 0) return <Empty>In diesem Zeitraum gibt es keine Übernachtungen.</Empty>;
  const nights = sum(rows.map((row) => row.nights));
  const total = formatCents(sum(rows.map(({ cents }) => cents)));
  return (
    <DataTable
      label="Gästebeitrag"
      columns={COLUMNS}
      rows={rows}
      rowKey={({ id }) => id}
      rowLink={({ id }) => `/admin/bookings/${id}`}
      footer={['Summe', null, nights, null, total]}
    />
  );
}

export function ResortTaxTab({ year }: { year: number }) {
  const [period, setPeriod] = useState({ from: `${year}-01-01`, to: `${year}-12-31` });
  const { from, to } = period;
  const form = useZodForm(periodSchema, period);
  const query = useResortTaxList(from, to);
  const rows = query.data?.rows ?? [];

  const download = rows.length > 0 && (
    <Button
      icon={Download}
      onClick={() => downloadFile(resortTaxCsv(rows), `Gaestebeitrag_${from}_${to}.csv`, CSV_TYPE)}
    >
      Liste für die Stadt (CSV)
    </Button>
  );
  return (
    <>
      <Panel title="Zeitraum">
        <Form
          form={form}
          unguarded
          onSubmit={setPeriod}
          submitLabel="Anzeigen"
          pendingLabel="Anzeigen"
          errorPrefix="Fehler"
        >
          <Columns>
            <DayField name="from" label="Erste Nacht" required />
            <DayField name="to" label="Letzte Nacht" required />
          </Columns>
        </Form>
      </Panel>
      <Panel title={`Gästebeitrag vom ${formatDay(from)} bis ${formatDay(to)}`} actions={download}>
        <QueryFrame query={query} errorPrefix="Fehler beim Laden des Gästebeitrags">
          {({ missing }) => (
            <>
              <MissingStays count={missing.length} />
              <ResortTaxTable rows={rows} />
            </>
          )}
        </QueryFrame>
      </Panel>
    </>
  );
}
