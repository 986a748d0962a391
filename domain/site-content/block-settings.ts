import { z } from 'zod';
import { line, text } from '../input/fields';
import type { SettingDefinition } from '../settings/setting-definition';
import { blankOr } from '../settings/setting-fields';
import { refuseUnknownPlaceholders } from '../texts/text-input';
import { DRAWINGS_KEY, EDITS_PREFIX, WORDED_PARTS } from '../blocks/block';
import type { Block, BlockEdit, PageEdits } from '../blocks/block';
import { BLOCK_PAGES, type BlockPage } from './registry';

const heading = (label: string) =>
  line(label, 120).refine((typed) => !typed.includes('{{'), 'Platzhalter gehen nur im Text.');

/** A block with every part spelt out, as its form holds it. */
export const blockFields = z.object({
  kicker: blankOr(heading('Zeile über der Überschrift')),
  title: blankOr(heading('Überschrift')),
  text: blankOr(text('Text', 3000).superRefine(refuseUnknownPlaceholders)),
  picture: blankOr(line('Bild', 200)),
  isHidden: z.boolean(),
});

export type BlockFields = z.output<typeof blockFields>;

export const fieldsOf = (block: Block, edit: BlockEdit = {}): BlockFields => ({
  kicker: edit.kicker ?? block.kicker ?? '',
  title: edit.title ?? block.title ?? '',
  text: edit.text ?? block.text ?? '',
  picture: edit.picture ?? '',
  isHidden: edit.isHidden ?? false,
});

/** Only what differs is kept, so the rest follows the defaults through later releases. */
function differences(block: Block, fields: Partial<BlockFields>): BlockEdit | undefined {
  const defaults = fieldsOf(block);
  const parts = [...WORDED_PARTS, 'picture'] as const;
  const changed = [...parts.filter((part) => part in block), 'isHidden' as const]
    .filter((part) => fields[part] !== undefined && fields[part] !== defaults[part])
    .map((part) => [part, fields[part]] as const);
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

/** One setting per page keeps each row small, and two hosts on different pages apart. */
export function editsSetting({ key, blocks }: BlockPage): SettingDefinition<PageEdits> {
  const editOf = (block: Block) =>
    z
      .record(z.string(), z.unknown(), 'Dieser Abschnitt ist nicht lesbar.')
      .transform((stored): unknown => ({ ...fieldsOf(block), ...stored }))
      .pipe(blockFields)
      .transform((fields) => differences(block, fields))
      .optional();
  const shape = Object.fromEntries(blocks.map((block) => [block.name, editOf(block)]));
  return { key: EDITS_PREFIX + key, schema: z.object(shape), defaults: {}, isPublic: true };
}

export const DRAWINGS: SettingDefinition<{ besidePhotos: boolean }> = {
  key: DRAWINGS_KEY,
  schema: z.object({ besidePhotos: z.boolean() }),
  defaults: { besidePhotos: false },
  isPublic: true,
};

export const BLOCK_SETTINGS = [DRAWINGS, ...BLOCK_PAGES.map(editsSetting)];
