import { useState } from 'react';
import { formatDay } from '#domain/days/format-day';
import { formatCents, formatEuros, toCents, type Cents } from '#domain/money/cents';
import {
  quartersOf,
  REMITTANCES,
  type Quarter,
  type Remittance,
} from '#domain/reports/remittances';
import { resortTaxList, totalCents } from '#domain/reports/resort-tax-list';
import { useTaxedStays } from '#api/reports/reports';
import { useSetting } from '#api/settings/setting';
import {
  Badge,
  Button,
  currentDay,
  DataTable,
  LoadFailure,
  Muted,
  Panel,
  QueryFrame,
  Row,
  useSession,
  type Column,
} from '#kit';
import { RemittanceDialog } from './remittance-dialog';

type Summed = Quarter & { cents: Cents };

function Remitted({ remittance, cents }: { remittance: Remittance; cents: Cents }) {
  const difference = cents - toCents(remittance.amount);
  return (
    <>
      {formatDay(remittance.paidOn)}
      {difference !== 0 && (
        <Badge tone="warning">
          {formatEuros(remittance.amount)}: {formatCents(Math.abs(difference))} zu{' '}
          {difference > 0 ? 'wenig' : 'viel'}
        </Badge>
      )}
    </>
  );
}

export function QuartersPanel({
  year,
  onChoose,
}: {
  year: number;
  onChoose: (quarter: Quarter) => void;
}) {
  const stays = useTaxedStays(`${year}-01-01`, `${year}-12-31`);
  const setting = useSetting(REMITTANCES, { enabled: useSession().isAdmin });
  const [editing, setEditing] = useState<Summed>();
  const stored = setting.data;

  const remitted: Column<Summed> = {
    header: 'Abgeführt am',
    cell(quarter) {
      const remittance = stored?.value.quarters[quarter.key];
      const label = remittance ? 'Ändern' : 'Eintragen';
      return (
        <Row>
          {remittance && <Remitted remittance={remittance} cents={quarter.cents} />}
          <Button
            small
            aria-label={`${label}: ${quarter.name}`}
            onClick={() => setEditing(quarter)}
          >
            {label}
          </Button>
        </Row>
      );
    },
  };
  const columns: Column<Summed>[] = [
    { header: 'Quartal', cell: ({ name }) => name },
    ...(stored ? [remitted] : []),
    { header: 'Gästebeitrag', align: 'end', cell: ({ cents }) => formatCents(cents) },
  ];
  return (
    <Panel title="Quartale">
      <Muted>Tippen Sie auf ein Quartal, um unten seine Liste zu sehen.</Muted>
      {setting.error && (
        <LoadFailure query={setting} errorPrefix="Fehler beim Laden der Abführungen" />
      )}
      <QueryFrame query={stays} errorPrefix="Fehler beim Laden der Quartale">
        {({ bookings }) => (
          <DataTable
            label="Quartale"
            columns={columns}
            rows={quartersOf(year).map((quarter) => ({
              ...quarter,
              cents: totalCents(resortTaxList(bookings, quarter.from, quarter.to)),
            }))}
            rowKey={({ key }) => key}
            onRowClick={onChoose}
          />
        )}
      </QueryFrame>
      {editing && stored && (
        <RemittanceDialog
          quarter={editing}
          cents={editing.cents}
          stored={stored}
          today={currentDay()}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Panel>
  );
}
