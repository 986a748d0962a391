import { nextDisplayOrder } from '#domain/display-order';
import { FALLBACK_CATEGORY, galleryCategoryInput } from '#domain/gallery/gallery-input';
import { namedFields, parseInput } from '#domain/input/parse-input';
import { Refusal } from '#domain/refusal';
import { inBatches } from '../../shared/in-batches';
import type { Operation } from '../../shared/resolver';
import { allRows } from '../../shared/tables';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';

export async function requireCategory(tx: Transaction, key: string) {
  const category = await tx.guard('GalleryCategory', key);
  if (!category) throw new Refusal('NOT_FOUND', 'Diese Kategorie gibt es nicht mehr.');
  return category;
}

export const saveGalleryCategory: Operation<'saveGalleryCategory'> = async (args) => {
  const { key, ...names } = parseInput(galleryCategoryInput, args.input);
  return transact(async (tx) => {
    if (!args.input.isNew) {
      return tx.put('GalleryCategory', {
        ...(await requireCategory(tx, key)),
        ...namedFields(names),
      });
    }
    if (await tx.get('GalleryCategory', key))
      throw new Refusal('DUPLICATE', 'Diese Kategorie existiert bereits.');
    const displayOrder = nextDisplayOrder(await allRows('GalleryCategory'));
    return tx.put('GalleryCategory', { ...names, id: key, displayOrder });
  });
};

/** The category goes first, so that no picture joins it while the others are moved out. */
export async function removeCategory(key: string): Promise<void> {
  if (key === FALLBACK_CATEGORY) {
    throw new Refusal(
      'IN_USE',
      'Diese Kategorie nimmt alle übrigen Bilder auf und kann nicht gelöscht werden.',
    );
  }
  await transact((tx) => tx.delete('GalleryCategory', key));
  const members = (await allRows('GalleryImage')).filter(({ category }) => category === key);
  for (const batch of inBatches(
    members.map(({ id }) => id),
    100,
  )) {
    await transact(async (tx) => {
      for (const image of await tx.getAll('GalleryImage', batch)) {
        if (image.category === key)
          tx.put('GalleryImage', { ...image, category: FALLBACK_CATEGORY });
      }
    });
  }
}
