import { wordsOf, type Block, type BlockEdit } from '#domain/blocks/block';
import { fillText } from '#domain/texts/fill-text';
import type { PreparedPicture } from '#api/content/upload';
import { BlockWords } from '#ui/block-words';
import { Muted } from '#kit';
import { PreparedPreview } from '../gallery/picture-input';
import styles from './blocks.module.css';
import { useBlockPicture } from './use-block-picture';
import { useTextFacts } from './use-text-facts';

interface BlockPreviewProps {
  block: Block;
  edit?: BlockEdit;
  /** A photo that is chosen and not stored yet. */
  upload?: PreparedPicture;
}

/** The block as a guest would see it. */
export function BlockPreview({ block, edit, upload }: BlockPreviewProps) {
  const { kicker, title, text } = wordsOf(block, edit);
  const picture = useBlockPicture()(block, edit);
  const facts = useTextFacts().data;
  return (
    <div className={styles.preview}>
      {upload && !edit?.isHidden ? (
        <PreparedPreview picture={upload} />
      ) : (
        picture && <img src={picture} alt="" loading="lazy" />
      )}
      <div>
        {kicker && <span className={styles.kicker}>{kicker}</span>}
        {title && <strong className={styles.title}>{title}</strong>}
        <BlockWords text={fillText(text, facts)} hasRows={block.hasRows} />
        {edit?.isHidden && <Muted>Ausgeblendet</Muted>}
      </div>
    </div>
  );
}
