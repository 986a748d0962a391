import { nextDisplayOrder } from '#domain/display-order';
import {
  FALLBACK_CATEGORY,
  galleryImageInput,
  newGalleryImageInput,
} from '#domain/gallery/gallery-input';
import { GALLERY_LIMIT } from '#domain/gallery/picture-limits';
import { hasRole, isMainImage, rolesLost } from '#domain/gallery/picture-roles';
import { namedFields, parseInput } from '#domain/input/parse-input';
import { Refusal } from '#domain/refusal';
import type { NewRow } from '../../data/rows';
import { bucketName } from '../../shared/files';
import { idFrom } from '../../shared/ids';
import { withoutFailing } from '../../shared/report-failure';
import type { Operation } from '../../shared/resolver';
import { allRows, getRow } from '../../shared/tables';
import { requireVersion, transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';
import { PREFIXES } from '../../storage/prefixes';
import { requireCategory } from './gallery-categories';
import { showHomePicture } from './home-picture';
import { transactReleasing } from './loose-files';
import { withPicture } from './uploads';

/** Written by everyone who hands out a role, so that two choices cannot both stand. */
const ROLES_LOCK = 'picture-roles';

async function storeImage(tx: Transaction, image: NewRow<'GalleryImage'>) {
  if (hasRole(image)) {
    await tx.get('Claim', ROLES_LOCK);
    tx.put('Claim', { id: ROLES_LOCK });
    const holders = (await allRows('GalleryImage')).filter(
      (row) => row.id !== image.id && hasRole(row),
    );
    for (const other of await tx.getAll(
      'GalleryImage',
      holders.map(({ id }) => id),
    )) {
      const lost = rolesLost(other, image);
      if (Object.keys(lost).length === 0) continue;
      tx.put('GalleryImage', { ...other, ...lost, version: (other.version ?? 0) + 1 });
    }
  }
  return tx.put('GalleryImage', {
    ...image,
    isActive: image.isActive ?? true,
    aboutPageSection: image.aboutPageSection ?? 'NONE',
    isAboutPageHighlight: isMainImage(image),
    version: (image.version ?? 0) + 1,
  });
}

async function requireImage(tx: Transaction, id: string) {
  const image = await tx.get('GalleryImage', id);
  if (!image) throw new Refusal('NOT_FOUND', 'Dieses Bild wurde inzwischen gelöscht.');
  return image;
}

export const createGalleryImage: Operation<'createGalleryImage'> = async (args, caller) => {
  const input = parseInput(newGalleryImageInput, args.input);
  const { uploadId } = args.input;
  // A repeated request finds its record, and so does a repeated migration of a built-in picture.
  const id = input.isIllustration
    ? idFrom('illustration', input.filename)
    : idFrom('upload', uploadId);
  const upload = {
    uploadId,
    filename: input.filename,
    keyPrefix: PREFIXES.galleryImages,
    limit: GALLERY_LIMIT,
  };

  const image =
    (await getRow('GalleryImage', id)) ??
    (await withPicture(upload, (picture) =>
      transact(async (tx) => {
        const stored = await tx.get('GalleryImage', id);
        if (stored?.s3Key === picture.s3Key) return stored;
        if (stored) throw new Refusal('DUPLICATE', 'Dieses Bild ist schon in der Galerie.');
        const category = input.category && (await tx.guard('GalleryCategory', input.category))?.id;
        return storeImage(tx, {
          ...input,
          ...picture,
          id,
          category: category ?? FALLBACK_CATEGORY,
          displayOrder: input.displayOrder ?? nextDisplayOrder(await allRows('GalleryImage')),
          s3Bucket: bucketName(),
          uploadedAt: tx.now.toISOString(),
          uploadedBy: caller.userId,
        });
      }),
    ));
  if (image.isHomePicture) await showHomePicture();
  return image;
};

export const updateGalleryImage: Operation<'updateGalleryImage'> = async ({ input }) => {
  const changes = namedFields(parseInput(galleryImageInput.partial(), input));
  const after = await transact(async (tx) => {
    const before = await requireImage(tx, input.id);
    requireVersion(before, input.version);
    const image = { ...before, ...changes };
    image.category ??= FALLBACK_CATEGORY;
    if (image.category !== before.category) await requireCategory(tx, image.category);
    return storeImage(tx, image);
  });
  // Also when the record said so already: this may be the second try after the copying failed.
  if (after.isHomePicture || 'isHomePicture' in changes) await showHomePicture();
  return after;
};

export async function removeImage(id: string) {
  const image = await transactReleasing(async (tx, release) => {
    const stored = await requireImage(tx, id);
    await release([stored]);
    await tx.delete('GalleryImage', id);
    return stored;
  });
  if (image.isHomePicture) await withoutFailing('Clearing the home picture', showHomePicture);
  return image;
}

export const deleteGalleryImage: Operation<'deleteGalleryImage'> = ({ input }) =>
  removeImage(input.id);
