import type { Block } from '#domain/blocks/block';
import { fillText } from '#domain/texts/fill-text';
import { BlockWords } from '#ui/block-words';
import { useFacts } from '../live/use-facts';
import { useBlock } from './use-block';

function Filled({ text, hasRows }: { text: string; hasRows?: boolean }) {
  return <BlockWords text={fillText(text, useFacts().facts)} hasRows={hasRows} />;
}

/** A block's text alone. Only one with a placeholder makes its page carry the tariffs. */
export function BlockText({ block }: { block: Block }) {
  const { text } = useBlock(block);
  const Words = text.includes('{{') ? Filled : BlockWords;
  return <Words text={text} hasRows={block.hasRows} />;
}
