import { Plus } from 'lucide-react';
import { useState } from 'react';
import { categoryInUse, serviceCategoryInput } from '#domain/services/service-input';
import { useDeleteContent } from '#api/content/records';
import type { ServiceCategory, Services } from '#api/services/services';
import { fetchServiceCategory, useSaveServiceCategory } from '#api/services/write-services';
import {
  ActiveBadge,
  Button,
  CheckboxField,
  DataTable,
  Empty,
  FormDialog,
  NumberField,
  RecordActions,
  Row,
  TextAreaField,
  TextField,
  useEditForm,
  useSession,
  type Column,
} from '#kit';

function CategoryDialog(props: { category?: ServiceCategory; count: number; onClose: () => void }) {
  const { category, count, onClose } = props;
  const write = useSaveServiceCategory();
  const { form, save } = useEditForm(serviceCategoryInput, {
    record: category,
    valuesOf: (stored) => stored,
    blank: { isActive: true, displayOrder: count },
    load: fetchServiceCategory,
  });
  return (
    <FormDialog
      title={category ? 'Kategorie bearbeiten' : 'Neue Kategorie'}
      {...{ form, onClose }}
      errorPrefix="Fehler beim Speichern der Kategorie"
      onSubmit={(values) =>
        save(values, (input, { name }) => write.mutateAsync({ ...input, name }))
      }
    >
      <TextField name="name" label="Name" required />
      <TextAreaField name="description" label="Beschreibung" rows={2} />
      <NumberField name="displayOrder" label="Anzeigereihenfolge" />
      <CheckboxField name="isActive" label="Aktiv" />
    </FormDialog>
  );
}

export function CategoryList({ categories, items }: Services) {
  const { isAdmin } = useSession();
  const remove = useDeleteContent('ServiceCategory');
  const [editing, setEditing] = useState<{ category?: ServiceCategory }>();
  const itemsIn = ({ id }: ServiceCategory) =>
    items.filter(({ categoryId }) => categoryId === id).length;

  const columns: Column<ServiceCategory>[] = [
    { header: 'Name', cell: ({ name }) => name },
    { header: 'Beschreibung', hideOnPhone: true, cell: ({ description }) => description },
    { header: 'Services', align: 'end', cell: itemsIn },
    { header: 'Status', cell: ({ isActive }) => <ActiveBadge isActive={isActive} /> },
    {
      header: 'Aktionen',
      align: 'end',
      cell: (category) => (
        <RecordActions
          name={category.name}
          onEdit={() => setEditing({ category })}
          onDelete={() => remove.mutateAsync(category.id)}
          consequence={
            category.code === 'BREAKFAST'
              ? 'Die Seite „Frühstück“ zeigt nur diese Kategorie und bleibt ohne sie leer. Besser ist es, sie umzubenennen und neu zu füllen.'
              : 'Die Kategorie enthält keine Services.'
          }
          obstacle={itemsIn(category) > 0 ? categoryInUse(itemsIn(category)) : undefined}
          errorPrefix="Fehler beim Löschen der Kategorie"
        />
      ),
    },
  ];
  return (
    <>
      {isAdmin && (
        <Row>
          <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
            Neue Kategorie
          </Button>
        </Row>
      )}
      {categories.length > 0 ? (
        <DataTable label="Kategorien" columns={columns} rows={categories} rowKey={({ id }) => id} />
      ) : (
        <Empty>Noch keine Kategorien vorhanden</Empty>
      )}
      {editing && (
        <CategoryDialog
          {...editing}
          count={categories.length}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
