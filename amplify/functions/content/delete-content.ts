import { id } from '#domain/input/fields';
import { parseInput } from '#domain/input/parse-input';
import { Refusal } from '#domain/refusal';
import { categoryInUse } from '#domain/services/service-input';
import type { Operation } from '../../shared/resolver';
import { allRows } from '../../shared/tables';
import { transact } from '../../shared/transact';
import { removeItems, removeSection } from './activities';
import { removeCategory } from './gallery-categories';
import { removeImage } from './gallery-images';

const removeServiceCategory = (key: string) =>
  transact(async (tx) => {
    // Read before its items: saving one writes the category, and so makes this start over.
    await tx.delete('ServiceCategory', key);
    const items = (await allRows('ServiceItem')).filter(({ categoryId }) => categoryId === key);
    if (items.length > 0) throw new Refusal('IN_USE', categoryInUse(items.length));
  });

const REMOVERS = {
  ServiceCategory: removeServiceCategory,
  GalleryImage: removeImage,
  GalleryCategory: removeCategory,
  ActivitySection: removeSection,
  ActivityItem: (itemId: string) => removeItems([itemId]),
  Question: (questionId: string) => transact((tx) => tx.delete('Question', questionId)),
};

export const deleteContent: Operation<'deleteContent'> = async ({ input }) => {
  await REMOVERS[input.model](parseInput(id(), input.id));
  return true;
};
