import type { Block, BlockEdit } from '#domain/blocks/block';
import { pictureOf } from '#domain/blocks/block-pictures';
import { builtInPath } from '#domain/gallery/built-in-pictures';
import { useGallery } from '#api/gallery/gallery';
import { useSiteContent } from '#api/site-content/site-content';

/** Gives a small file of the picture that the site would show for a block. */
export function useBlockPicture() {
  const content = useSiteContent();
  const shown = useGallery().data?.images.filter(({ isActive }) => isActive !== false) ?? [];
  const photos = Object.fromEntries(shown.map(({ id, thumbnail }) => [id, thumbnail]));
  return (block: Block, edit: BlockEdit = {}) =>
    pictureOf(block, edit, { ...content, photos }, (name) => builtInPath(name, 400));
}
