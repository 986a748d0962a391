import { Plus } from 'lucide-react';
import { useState } from 'react';
import { FALLBACK_CATEGORY, galleryCategoryInput } from '#domain/gallery/gallery-input';
import { useDeleteContent } from '#api/content/records';
import {
  fetchGalleryCategory,
  useSaveGalleryCategory,
  type GalleryCategory,
} from '#api/gallery/gallery';
import {
  Button,
  describeError,
  Dialog,
  FormDialog,
  Muted,
  Notice,
  RecordActions,
  TextField,
  useEditForm,
} from '#kit';
import { CardText } from './card-parts';
import { SortableCards } from './sortable-cards';

const DELETE_FAILED = 'Fehler beim Löschen der Kategorie';

function CategoryDialog({
  category,
  onClose,
}: {
  category?: GalleryCategory;
  onClose: () => void;
}) {
  const write = useSaveGalleryCategory();
  const { form, save } = useEditForm(galleryCategoryInput, {
    record: category,
    valuesOf: (stored) => ({ ...stored, key: stored.id }),
    load: fetchGalleryCategory,
  });
  return (
    <FormDialog
      title={category ? 'Kategorie umbenennen' : 'Neue Kategorie'}
      size="small"
      {...{ form, onClose }}
      errorPrefix="Fehler beim Speichern der Kategorie"
      onSubmit={(values) =>
        save(values, ({ heading, version, requestId }, { key, name }) =>
          write.mutateAsync({
            key,
            name,
            heading,
            version,
            requestId,
            isNew: version === undefined,
          }),
        )
      }
    >
      <TextField name="name" label="Name" required />
      {!category && (
        <TextField
          name="key"
          label="Schlüssel"
          required
          hint="Ein kurzes Wort wie GARTEN. Gäste sehen es nicht."
        />
      )}
      <TextField name="heading" label="Überschrift in der Galerie" hint="Leer: wie der Name." />
    </FormDialog>
  );
}

export function CategoriesDialog({
  categories,
  onClose,
}: {
  categories: readonly GalleryCategory[];
  onClose: () => void;
}) {
  const remove = useDeleteContent('GalleryCategory');
  const [editing, setEditing] = useState<{ category?: GalleryCategory }>();
  const fallback = categories.find(({ id }) => id === FALLBACK_CATEGORY)?.name ?? 'Sonstiges';
  return (
    <Dialog
      title="Kategorien verwalten"
      onClose={onClose}
      footer={
        <>
          <Button icon={Plus} onClick={() => setEditing({})}>
            Neue Kategorie
          </Button>
          <Button variant="primary" onClick={onClose}>
            Fertig
          </Button>
        </>
      }
    >
      {/* A toast would lie behind this dialog. */}
      {remove.error && <Notice tone="danger">{describeError(DELETE_FAILED, remove.error)}</Notice>}
      <SortableCards
        label="Kategorien"
        model="GalleryCategory"
        layout="rows"
        items={categories}
        nameOf={({ name }) => name}
      >
        {(category, handle) => (
          <>
            {handle}
            <CardText>
              <h3>{category.name}</h3>
              <Muted>{category.id}</Muted>
            </CardText>
            <RecordActions
              name={category.name}
              onEdit={() => setEditing({ category })}
              onDelete={
                category.id === FALLBACK_CATEGORY
                  ? undefined
                  : () => remove.mutateAsync(category.id)
              }
              consequence={`Die Bilder darin bleiben erhalten und wechseln zu „${fallback}“.`}
              errorPrefix={DELETE_FAILED}
            />
          </>
        )}
      </SortableCards>
      {editing && <CategoryDialog {...editing} onClose={() => setEditing(undefined)} />}
    </Dialog>
  );
}
