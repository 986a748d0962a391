import { HOME_PICTURE_WIDTHS } from '#domain/gallery/home-picture';
import type { Row } from '../../data/rows';
import { getFile } from '../../shared/files';
import { blankHomePicture, putHomePicture } from '../../shared/home-picture';
import { allRows } from '../../shared/tables';

const findChosen = async () =>
  (await allRows('GalleryImage')).find(
    ({ isHomePicture, isActive }) => isHomePicture && isActive !== false,
  );

async function copy(image: Row<'GalleryImage'> | undefined, width: number): Promise<void> {
  if (!image) return blankHomePicture(width);
  const key = image.variants?.find((variant) => variant.width >= width)?.key ?? image.s3Key;
  await putHomePicture(width, await getFile(key), image.mimeType ?? 'image/jpeg');
}

/** Brings the fixed addresses in line with the records, again if the choice changed meanwhile. */
export async function showHomePicture(): Promise<void> {
  const chosen = await findChosen();
  await Promise.all(HOME_PICTURE_WIDTHS.map((width) => copy(chosen, width)));
  if ((await findChosen())?.id !== chosen?.id) await showHomePicture();
}
