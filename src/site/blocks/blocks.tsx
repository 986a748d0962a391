import type { ComponentProps, ReactNode } from 'react';
import type { Block } from '#domain/blocks/block';
import { ButtonRow } from '#ui/button';
import { Card } from '../parts/cards';
import { Eyebrow, Section, Split } from '../parts/section';
import { Picture } from '../pictures/picture';
import { BlockText } from './block-text';
import { useBlock } from './use-block';

interface BlockProps {
  block: Block;
  children?: ReactNode;
}

type Band = Pick<ComponentProps<typeof Section>, 'id' | 'tone'>;

/** A band under the block's title and text. Hiding the block hides all that is in it. */
export function BlockSection({ block, ...props }: BlockProps & Band) {
  const { isGone, title, text } = useBlock(block);
  if (isGone) return null;
  return <Section title={title} lead={text && <BlockText block={block} />} {...props} />;
}

/** A card. Its icon stands in where it has no picture. */
export function BlockCard(props: BlockProps & Pick<ComponentProps<typeof Card>, 'icon' | 'link'>) {
  const { block, icon, link, children } = props;
  const { isGone, title, picture } = useBlock(block);
  if (isGone) return null;
  const head = picture ? { picture: <Picture source={picture} span="third" /> } : { icon };
  return (
    <Card title={title} link={link} {...head}>
      <BlockText block={block} />
      {children}
    </Card>
  );
}

interface SplitProps extends BlockProps {
  flipped?: boolean;
  narrow?: boolean;
  heading?: 'h2' | 'h3';
}

export function BlockSplit({ block, heading: Heading = 'h2', children, ...look }: SplitProps) {
  const { isGone, kicker, title, picture } = useBlock(block);
  if (isGone) return null;
  return (
    <Split
      picture={picture && <Picture source={picture} span="half" />}
      {...look}
      heading={
        <>
          {kicker && <Eyebrow>{kicker}</Eyebrow>}
          {title && <Heading>{title}</Heading>}
        </>
      }
    >
      <BlockText block={block} />
      {children}
    </Split>
  );
}

/** A band of its own for one block with its picture. */
export function BlockBand({ id, tone, ...props }: SplitProps & Band) {
  if (useBlock(props.block).isGone) return null;
  return (
    <Section id={id} tone={tone}>
      <BlockSplit {...props} />
    </Section>
  );
}

/** Closes a page with the step that follows from it. The children are its buttons. */
export function Ending({ block, children }: BlockProps) {
  return (
    <BlockBand block={block} tone="sea" flipped>
      <ButtonRow>{children}</ButtonRow>
    </BlockBand>
  );
}
