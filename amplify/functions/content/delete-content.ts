import { id } from '../../../domain/input/fields';
import { parseInput } from '../../../domain/input/parse-input';
import type { Operation } from '../../shared/resolver';
import { removeItems, removeSection } from './activities';
import { removeCategory } from './gallery-categories';
import { removeImage } from './gallery-images';

const REMOVERS = {
  GalleryImage: removeImage,
  GalleryCategory: removeCategory,
  ActivitySection: removeSection,
  ActivityItem: (itemId: string) => removeItems([itemId]),
};

export const deleteContent: Operation<'deleteContent'> = async ({ input }) => {
  await REMOVERS[input.model](parseInput(id(), input.id));
  return true;
};
