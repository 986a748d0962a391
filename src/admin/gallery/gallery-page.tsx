import { Images, Tags, Upload } from 'lucide-react';
import { useState } from 'react';
import { FALLBACK_CATEGORY } from '#domain/gallery/gallery-input';
import { useGallery, type GalleryCategory, type GalleryImage } from '#api/gallery/gallery';
import { Button, Empty, Page, Panel, QueryFrame } from '#kit';
import { CategoriesDialog } from './categories-dialog';
import { ImageCard } from './image-card';
import { ImageDialog } from './image-dialog';
import { Migration } from './migration';
import { SortableCards } from './sortable-cards';
import { UploadDialog } from './upload-dialog';

/** A picture whose category is gone stands under the fallback, as on the site. */
function grouped(images: readonly GalleryImage[], categories: readonly GalleryCategory[]) {
  const names = new Map(categories.map(({ id, name }) => [id, name]));
  if (!names.has(FALLBACK_CATEGORY)) names.set(FALLBACK_CATEGORY, 'Sonstiges');
  const placed = images.map((image) =>
    names.has(image.category ?? '') ? image : { ...image, category: FALLBACK_CATEGORY },
  );
  return [...names].map(([key, name]) => ({
    key,
    name,
    images: placed.filter(({ category }) => category === key),
  }));
}

export function GalleryPage() {
  const query = useGallery();
  const [open, setOpen] = useState<'upload' | 'categories' | GalleryImage>();
  const close = () => setOpen(undefined);
  const { images = [], categories = [] } = query.data ?? {};
  const groups = grouped(images, categories);
  const options = groups.map(({ key, name }) => ({ value: key, label: name }));

  const actions = query.data && (
    <>
      <Button variant="primary" icon={Upload} onClick={() => setOpen('upload')}>
        Bilder hochladen
      </Button>
      <Button icon={Tags} onClick={() => setOpen('categories')}>
        Kategorien verwalten
      </Button>
    </>
  );
  return (
    <Page
      title="Galerie"
      subtitle="Ziehen Sie ein Bild am Griff, um die Reihenfolge zu ändern."
      actions={actions}
    >
      <QueryFrame
        query={query}
        loading="Bilder werden geladen..."
        errorPrefix="Fehler beim Laden der Bilder"
      >
        {() => (
          <>
            {images.length === 0 && <Empty icon={Images}>Noch keine Bilder vorhanden</Empty>}
            {groups
              .filter((group) => group.images.length > 0)
              .map(({ key, name, images }) => (
                <Panel key={key} title={`${name} (${images.length})`}>
                  <SortableCards
                    label={name}
                    model="GalleryImage"
                    layout="tiles"
                    items={images}
                    nameOf={({ title }) => title}
                  >
                    {(image, handle) => (
                      <ImageCard {...{ image, handle }} onEdit={() => setOpen(image)} />
                    )}
                  </SortableCards>
                </Panel>
              ))}
            <Migration />
          </>
        )}
      </QueryFrame>
      {open === 'upload' && <UploadDialog categories={options} onClose={close} />}
      {open === 'categories' && <CategoriesDialog categories={categories} onClose={close} />}
      {typeof open === 'object' && (
        <ImageDialog image={open} categories={options} onClose={close} />
      )}
    </Page>
  );
}
