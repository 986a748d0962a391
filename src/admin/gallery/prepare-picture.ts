import {
  NOT_A_PICTURE,
  storedSizes,
  type Size,
  type SizeLimit,
  type StoredType,
} from '#domain/gallery/picture-limits';
import { sum } from '#domain/money/cents';
import type { PreparedPicture } from '#api/content/upload';

const SVG_REFUSED = `${NOT_A_PICTURE} SVG-Grafiken sind nicht erlaubt; geeignet sind JPEG, PNG und WebP.`;
const HEIC_UNREADABLE =
  'Dieser Browser kann HEIC-Fotos nicht lesen. Laden Sie das Foto direkt auf dem iPhone hoch, oder exportieren Sie es zuerst als JPEG.';
const UNREADABLE = `${NOT_A_PICTURE} Diese kann der Browser nicht lesen; speichern Sie das Bild als JPEG und versuchen Sie es damit.`;

/** Tried in turn until a file is small enough: less quality first, then less detail. */
const ATTEMPTS = [
  { quality: 0.8, detail: 1 },
  { quality: 0.6, detail: 1 },
  { quality: 0.4, detail: 1 },
  { quality: 0.4, detail: 0.6 },
  { quality: 0.4, detail: 0.3 },
];

/** A phone's grid loads files up to 800 px, and must stay light. Wider ones keep their detail. */
const budgetFor = (width: number) =>
  width <= 800
    ? { bytes: 140_000, attempts: ATTEMPTS }
    : { bytes: 400 * width, attempts: ATTEMPTS.slice(0, 2) };

async function decode(file: File): Promise<ImageBitmap> {
  // By content, since a name or type is often missing or wrong.
  const start = await file.slice(0, 1024).text();
  if (/^\s*</.test(start) && (/<svg/i.test(start) || file.type.includes('svg')))
    throw new Error(SVG_REFUSED);
  try {
    return await createImageBitmap(file, { imageOrientation: 'from-image' });
  } catch (cause) {
    if (/^.{0,4}ftyp(hei|hev|mif1|msf1)/s.test(start)) throw new Error(HEIC_UNREADABLE, { cause });
    throw new Error(file.type.startsWith('image/') ? UNREADABLE : NOT_A_PICTURE, { cause });
  }
}

function draw(source: CanvasImageSource, { width, height }: Size): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context)
    throw new Error(
      'Dem Browser fehlt der Speicher für dieses Bild. Bitte laden Sie die Seite neu.',
    );
  // What is transparent would turn black in a JPEG.
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, width, height);
  return canvas;
}

const toBlob = (canvas: HTMLCanvasElement, type: StoredType, quality: number) =>
  new Promise<Blob>((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error(UNREADABLE))), type, quality),
  );

async function encode(
  canvas: HTMLCanvasElement,
  type: StoredType,
  attempts = budgetFor(canvas.width).attempts,
): Promise<Blob> {
  const [{ quality = 0.8, detail = 1 } = {}, ...later] = attempts;
  const coarse = {
    width: Math.ceil(canvas.width * detail),
    height: Math.ceil(canvas.height * detail),
  };
  const blob = await toBlob(
    detail < 1 ? draw(draw(canvas, coarse), canvas) : canvas,
    type,
    quality,
  );
  const isTooLarge = blob.size > budgetFor(canvas.width).bytes;
  return isTooLarge && later.length > 0 ? encode(canvas, type, later) : blob;
}

/** Safari answers a request for WebP with a PNG. */
function bestType(): StoredType {
  const probe = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  return probe.toDataURL('image/webp').startsWith('data:image/webp') ? 'image/webp' : 'image/jpeg';
}

/** Draws a photo anew, upright and in several widths. Only pixels survive that: no GPS, no date. */
export async function preparePicture(
  file: File,
  limit: SizeLimit,
  onceShrunk = limit,
): Promise<PreparedPicture> {
  if (file.size > limit.bytes) throw new Error(limit.message);
  const bitmap = await decode(file);
  const type = bestType();
  const files: Blob[] = [];
  try {
    let source: CanvasImageSource = bitmap;
    // Each width is drawn from the next larger one: a single big step leaves jagged edges.
    for (const size of storedSizes(bitmap).reverse()) {
      const canvas = draw(source, size);
      files.unshift(await encode(canvas, type));
      source = canvas;
    }
  } finally {
    bitmap.close();
  }
  if (sum(files.map(({ size }) => size)) > onceShrunk.bytes) throw new Error(onceShrunk.message);
  const [narrowest, ...wider] = files;
  if (!narrowest) throw new Error(UNREADABLE);
  return { filename: file.name, files: [narrowest, ...wider] };
}

/** One file in the gallery's largest size, at full detail. As JPEG, which any office can open. */
export async function shrinkPhoto(file: File, limit: SizeLimit): Promise<Blob> {
  if (file.size > limit.bytes) throw new Error(limit.message);
  const bitmap = await decode(file);
  try {
    const canvas = draw(bitmap, storedSizes(bitmap).at(-1) ?? bitmap);
    return await encode(canvas, 'image/jpeg', ATTEMPTS.slice(0, 2));
  } finally {
    bitmap.close();
  }
}
