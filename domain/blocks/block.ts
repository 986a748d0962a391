import type { BuiltInName } from '../gallery/built-in-pictures';

export const WORDED_PARTS = ['kicker', 'title', 'text'] as const;
export type Words = Partial<Record<(typeof WORDED_PARTS)[number], string>>;

/** A piece of a public page as it comes. It has only the parts that it names. */
interface BlockDefaults extends Words {
  /** What the back office calls it, where its title does not say so. */
  label?: string;
  /** The drawing that holds the place of a photo; null for a place that starts empty. */
  picture?: BuiltInName | null;
  /** The gallery has a tick for this place. */
  role?: 'home' | 'hosts';
  /** Its text is a list of lines "Name (note): value". */
  hasRows?: boolean;
  /** It heads a page or figures, so hiding it leaves its title and those. */
  keepsTitle?: boolean;
}

export interface Block extends BlockDefaults {
  page: string;
  name: string;
}

/** What the hosts changed. A part that is left out follows the default; an empty one shows nothing. */
export interface BlockEdit extends Words {
  /** A gallery image's id, `NO_PICTURE` or `DRAWING`. */
  picture?: string;
  isHidden?: boolean;
}

export const NO_PICTURE = 'none';
export const DRAWING = 'drawing';

/** One page's edits, by the name of their block. */
export type PageEdits = Partial<Record<string, BlockEdit>>;

/** Edits are stored under `page` and each block's name, so neither is ever changed. */
export function blocksOf<Name extends string>(page: string, blocks: Record<Name, BlockDefaults>) {
  const named = Object.entries<BlockDefaults>(blocks).map(([name, block]) => [
    name,
    { ...block, page, name },
  ]);
  return Object.fromEntries(named) as Record<Name, Block>;
}

export const banner = (title: string, text = '', picture: BuiltInName | null = null) => ({
  label: 'Kopf der Seite',
  keepsTitle: true,
  ...{ title, text, picture },
});

export const ending = (title: string, text: string, picture: BuiltInName | null = null) => ({
  label: 'Schluss der Seite',
  ...{ title, text, picture },
});

export const EDITS_PREFIX = 'blocks:';
export const DRAWINGS_KEY = 'drawings';

export function wordsOf(block: Block, edit: BlockEdit = {}): Required<Words> {
  const shown = (part: keyof Words) => (edit.isHidden ? '' : (edit[part] ?? block[part] ?? ''));
  const keptTitle = block.keepsTitle && (edit.title || block.title);
  return { kicker: shown('kicker'), title: keptTitle || shown('title'), text: shown('text') };
}
