import { z } from 'zod';
import { line, optional, text } from '../input/fields';
import { displayOrder } from '../input/saved-record';
import { keysOf } from '../keys-of';
import { LIMITS } from '../limits';
import { ABOUT_SECTION_LABELS } from './gallery-values';
import { GALLERY_LIMIT, NOT_A_PICTURE, PICTURE_WIDTHS, STORED_TYPES } from './picture-limits';
import { sum } from '../money/cents';

/** Takes the pictures that have no other category, and so cannot be deleted. */
export const FALLBACK_CATEGORY = 'OTHER';

export const uploadRequest = z.object({
  mimeType: z.enum(keysOf(STORED_TYPES), NOT_A_PICTURE),
  fileSizes: z
    .array(z.number().min(1, NOT_A_PICTURE))
    .min(1, NOT_A_PICTURE)
    .max(PICTURE_WIDTHS.length, `Ein Bild hat höchstens ${PICTURE_WIDTHS.length} Größen.`)
    .refine((sizes) => sum(sizes) <= GALLERY_LIMIT.bytes, GALLERY_LIMIT.message),
});

export const filename = () => line('Dateiname', 255);

export const galleryImageInput = z.object({
  title: line('Titel', LIMITS.name),
  description: optional(text('Beschreibung', 1000)),
  category: optional(line('Kategorie', LIMITS.name)),
  displayOrder: displayOrder(),
  isActive: optional(z.boolean()),
  aboutPageSection: optional(z.enum(keysOf(ABOUT_SECTION_LABELS))),
  isAboutPageHighlight: optional(z.boolean()),
  isHomePicture: optional(z.boolean()),
  isHostsPhoto: optional(z.boolean()),
});

export const newGalleryImageInput = galleryImageInput.extend({
  filename: filename(),
  isIllustration: optional(z.boolean()),
});

export const galleryCategoryInput = z.object({
  key: line('Schlüssel', 40)
    .overwrite((typed) => typed.toUpperCase().replaceAll(' ', '_'))
    .regex(/^[\p{L}\d_-]*$/u, 'Der Schlüssel darf nur Buchstaben, Ziffern, - und _ enthalten.'),
  name: line('Name', LIMITS.name),
  heading: optional(line('Überschrift', LIMITS.name)),
});
