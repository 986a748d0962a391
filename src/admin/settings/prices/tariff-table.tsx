import { formatEuros } from '#domain/money/cents';
import { arrivalDaysText } from '#domain/pricing/arrival-days';
import { formatDayRange } from '#domain/tariffs/coverage';
import type { PricingConfig } from '#api/tariffs/tariffs';
import { useDeleteTariff } from '#api/tariffs/write-tariffs';
import { ActiveBadge, Badge, DataTable, RecordActions, Row, type Column } from '#kit';

interface TariffTableProps {
  year: number;
  tariffs: readonly PricingConfig[];
  onEdit: (tariff: PricingConfig) => void;
}

export function TariffTable({ year, tariffs, onEdit }: TariffTableProps) {
  const remove = useDeleteTariff();
  const columns: Column<PricingConfig>[] = [
    { header: 'Name', cell: ({ name }) => name },
    {
      header: 'Zeitraum',
      cell: ({ validFrom, validTo }) => formatDayRange({ from: validFrom, to: validTo }),
    },
    { header: 'Pro Nacht', align: 'end', cell: (tariff) => formatEuros(tariff.baseRatePerNight) },
    {
      header: 'Kurzaufenthalt',
      align: 'end',
      hideOnPhone: true,
      cell: ({ shortStayRatePerNight: rate }) => (rate ? formatEuros(rate) : '–'),
    },
    { header: 'Anreise', cell: (tariff) => arrivalDaysText(tariff) ?? 'täglich' },
    {
      header: 'Status',
      cell: ({ isActive, isSpecialOffer }) => (
        <Row>
          <ActiveBadge isActive={isActive} />
          {isSpecialOffer && <Badge tone="info">Angebot</Badge>}
        </Row>
      ),
    },
    {
      header: 'Aktionen',
      align: 'end',
      cell: (tariff) => (
        <RecordActions
          name={tariff.name}
          onEdit={() => onEdit(tariff)}
          onDelete={() => remove.mutateAsync(tariff.id)}
          consequence={`Dieser Preis für ${year} entfällt. Bestehende Buchungen behalten ihren Preis.`}
          errorPrefix="Fehler beim Löschen der Preiskonfiguration"
        />
      ),
    },
  ];
  const rows = tariffs.toSorted(
    (a, b) => a.validFrom.localeCompare(b.validFrom) || a.name.localeCompare(b.name),
  );
  return (
    <DataTable label={`Preise ${year}`} columns={columns} rows={rows} rowKey={({ id }) => id} />
  );
}
