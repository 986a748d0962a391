import { createContext, useContext } from 'react';
import { wordsOf, type Block } from '#domain/blocks/block';
import { pictureOf } from '#domain/blocks/block-pictures';
import { useSiteContent } from '#api/site-content/site-content';
import { illustration } from '../pictures/picture';

/** True on a page with photos that are not the gallery's. */
export const HasOwnPhotos = createContext(false);

export function useShowsDrawings(): boolean {
  const { showsDrawings, besidePhotos } = useSiteContent();
  return useContext(HasOwnPhotos) ? besidePhotos : showsDrawings;
}

/** A block as the hosts want it shown. */
export function useBlock(block: Block) {
  const content = { ...useSiteContent(), showsDrawings: useShowsDrawings() };
  const edit = content.edits[block.page]?.[block.name] ?? {};
  return {
    ...wordsOf(block, edit),
    picture: pictureOf(block, edit, content, illustration),
    isGone: Boolean(edit.isHidden) && !block.keepsTitle,
  };
}
