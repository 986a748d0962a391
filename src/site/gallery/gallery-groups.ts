import { BUILT_IN_PICTURES } from '#domain/gallery/built-in-pictures';
import { BUILT_IN_CATEGORIES } from '#domain/gallery/gallery-values';
import type { GalleryHeading, GalleryPicture } from '#api/gallery/shown-gallery';
import { illustration } from '../pictures/picture';

export const ILLUSTRATIONS: GalleryPicture[] = BUILT_IN_PICTURES.map((picture) => ({
  ...picture,
  id: picture.name,
  source: illustration(picture.name),
}));

/** Pictures by category, in the hosts' order. One whose category is gone counts as OTHER. */
export function groupPictures(
  pictures: readonly GalleryPicture[],
  stored: readonly GalleryHeading[],
) {
  const headings = new Map<string, string>();
  for (const { key, heading } of [...stored, ...BUILT_IN_CATEGORIES]) {
    if (!headings.has(key)) headings.set(key, heading);
  }
  const keyOf = ({ category }: GalleryPicture) =>
    category && headings.has(category) ? category : 'OTHER';
  return [...headings]
    .map(([key, heading]) => ({
      key,
      heading,
      pictures: pictures.filter((picture) => keyOf(picture) === key),
    }))
    .filter((group) => group.pictures.length > 0);
}
