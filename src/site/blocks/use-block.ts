import { wordsOf, type Block } from '#domain/blocks/block';
import { pictureOf } from '#domain/blocks/block-pictures';
import { useSiteContent } from '#api/site-content/site-content';
import { illustration } from '../pictures/picture';

/** A block as the hosts want it shown. */
export function useBlock(block: Block) {
  const content = useSiteContent();
  const edit = content.edits[block.page]?.[block.name] ?? {};
  return {
    ...wordsOf(block, edit),
    picture: pictureOf(block, edit, content, illustration),
    isGone: Boolean(edit.isHidden) && !block.keepsTitle,
  };
}
