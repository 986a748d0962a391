import { Download } from 'lucide-react';
import { useState } from 'react';
import { z } from 'zod';
import { formatDay } from '#domain/days/format-day';
import { CSV_TYPE } from '#domain/exports/csv';
import { day } from '#domain/input/fields';
import { quartersOf, REMITTANCES, type Quarter } from '#domain/reports/remittances';
import { resortTaxCsv } from '#domain/reports/resort-tax-csv';
import { resortTaxList } from '#domain/reports/resort-tax-list';
import { useTaxedStays } from '#api/reports/reports';
import { useSetting } from '#api/settings/setting';
import {
  Button,
  Columns,
  DayField,
  downloadFile,
  Form,
  Panel,
  QueryFrame,
  useZodForm,
  useSession,
} from '#kit';
import { MissingStays } from './missing-stays';
import { QuartersPanel } from './quarters-panel';
import { ResortTaxTable } from './resort-tax-table';

const periodSchema = z
  .object({ from: day('Erste Nacht'), to: day('Letzte Nacht') })
  .refine(({ from, to }) => from <= to, {
    path: ['to'],
    error: 'Enddatum darf nicht vor Startdatum liegen!',
  });

export function ResortTaxTab({ year }: { year: number }) {
  const [period, setPeriod] = useState({ from: `${year}-01-01`, to: `${year}-12-31` });
  const { from, to } = period;
  const form = useZodForm(periodSchema, period);
  const query = useTaxedStays(from, to);
  const rows = resortTaxList(query.data?.bookings ?? [], from, to);
  const remittances = useSetting(REMITTANCES, { enabled: useSession().isAdmin }).data?.value;
  const quarter = quartersOf(year).find((whole) => whole.from === from && whole.to === to);
  const remittedOn = quarter && remittances?.quarters[quarter.key]?.paidOn;

  function choose({ from, to }: Quarter) {
    setPeriod({ from, to });
    form.reset({ from, to });
  }

  const download = rows.length > 0 && (
    <Button
      icon={Download}
      onClick={() =>
        downloadFile(resortTaxCsv(rows, remittedOn), `Gaestebeitrag_${from}_${to}.csv`, CSV_TYPE)
      }
    >
      Liste für die Stadt (CSV)
    </Button>
  );
  return (
    <>
      <QuartersPanel year={year} onChoose={choose} />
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
