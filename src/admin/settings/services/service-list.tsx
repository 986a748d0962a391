import { Plus } from 'lucide-react';
import { useState } from 'react';
import { formatEuros } from '#domain/money/cents';
import type { ServiceItem, Services } from '#api/services/services';
import { useDeleteServiceItem } from '#api/services/write-services';
import {
  ActiveBadge,
  Button,
  DataTable,
  Empty,
  FilterSelect,
  RecordActions,
  Row,
  useAddressChoice,
  useSession,
  type Column,
} from '#kit';
import { ServiceDialog } from './service-dialog';

export function ServiceList({ categories, items }: Services) {
  const { isAdmin } = useSession();
  const remove = useDeleteServiceItem();
  const [editing, setEditing] = useState<{ item?: ServiceItem }>();
  const options = categories.map(({ id, name }) => ({ value: id, label: name }));
  const filters = [{ value: '', label: 'Alle Kategorien' }, ...options];
  const [filter, setFilter] = useAddressChoice('category', filters);
  const rows = categories
    .filter(({ id }) => !filter || id === filter)
    .flatMap(({ id }) => items.filter(({ categoryId }) => categoryId === id));

  const columns: Column<ServiceItem>[] = [
    { header: 'Name', cell: ({ name }) => name },
    {
      header: 'Kategorie',
      cell: ({ categoryId }) => categories.find(({ id }) => id === categoryId)?.name,
    },
    { header: 'Preis', cell: ({ basePrice, unit }) => `${formatEuros(basePrice)} ${unit}` },
    { header: 'Status', cell: ({ isActive }) => <ActiveBadge isActive={isActive} /> },
    {
      header: 'Aktionen',
      align: 'end',
      cell: (item) => (
        <RecordActions
          name={item.name}
          onEdit={() => setEditing({ item })}
          onDelete={() => remove.mutateAsync(item.id)}
          consequence="Der Service verschwindet von der Website. In bestehenden Buchungen bleibt er erhalten."
          errorPrefix="Fehler beim Löschen des Services"
        />
      ),
    },
  ];
  return (
    <>
      <Row>
        {isAdmin && (
          <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
            Neuer Service
          </Button>
        )}
        <FilterSelect
          name="categoryFilter"
          label="Nach Kategorie filtern"
          value={filter}
          onChange={setFilter}
          options={filters}
        />
      </Row>
      {rows.length > 0 ? (
        <DataTable label="Services" columns={columns} rows={rows} rowKey={({ id }) => id} />
      ) : (
        <Empty>Hier gibt es noch keine Services.</Empty>
      )}
      {editing && (
        <ServiceDialog
          {...editing}
          categories={options}
          preset={{ categoryId: filter || null, displayOrder: items.length }}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
