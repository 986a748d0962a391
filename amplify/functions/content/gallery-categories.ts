import { nextDisplayOrder } from '#domain/display-order';
import { FALLBACK_CATEGORY, galleryCategoryInput } from '#domain/gallery/gallery-input';
import { requestId } from '#domain/input/fields';
import { parseInput } from '#domain/input/parse-input';
import { Refusal } from '#domain/refusal';
import { idForRequest } from '../../shared/ids';
import { inBatches } from '../../shared/in-batches';
import type { Operation } from '../../shared/resolver';
import { recordFields } from '../../shared/save-record';
import { allRows } from '../../shared/tables';
import { requireVersion, transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';

export async function requireCategory(tx: Transaction, key: string) {
  const category = await tx.guard('GalleryCategory', key);
  if (!category) throw new Refusal('NOT_FOUND', 'Diese Kategorie gibt es nicht mehr.');
  return category;
}

export const saveGalleryCategory: Operation<'saveGalleryCategory'> = async ({ input }) => {
  const key = parseInput(galleryCategoryInput.shape.key, input.key);
  // The key is the record's id, so only a claim can tell a repeated request from another host's.
  const request = idForRequest(`GalleryCategory:${key}`, parseInput(requestId(), input.requestId));
  return transact(async (tx) => {
    const stored = input.isNew ? undefined : await requireCategory(tx, key);
    if (stored) requireVersion(stored, input.version);
    const { name, heading } = recordFields(galleryCategoryInput, stored, input);
    if (!stored) {
      const existing = await tx.get('GalleryCategory', key);
      if (existing && (await tx.get('Claim', request))) return existing;
      if (existing) throw new Refusal('DUPLICATE', 'Diese Kategorie existiert bereits.');
      tx.put('Claim', { id: request });
    }
    const before = stored ?? { displayOrder: nextDisplayOrder(await allRows('GalleryCategory')) };
    const version = (stored?.version ?? 0) + 1;
    return tx.put('GalleryCategory', { ...before, id: key, name, heading, version });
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
