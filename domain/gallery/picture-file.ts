import type { Size, StoredType } from './picture-limits';

export interface PictureFile extends Size {
  type: StoredType;
  /** The file without its metadata. */
  bytes: Uint8Array;
}

const ascii = (bytes: Uint8Array, at: number) => String.fromCharCode(...bytes.subarray(at, at + 4));
const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function join(parts: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((at, part) => (joined.set(part, at), at + part.length), 0);
  return joined;
}

const START_OF_SCAN = 0xffda;
const JPEG_FRAMES = [0xffc0, 0xffc1, 0xffc2];
/** Exif and XMP, IPTC, and comments. */
const JPEG_METADATA = [0xffe1, 0xffed, 0xfffe];

function readJpeg(bytes: Uint8Array): PictureFile | undefined {
  const view = viewOf(bytes);
  const kept = [bytes.subarray(0, 2)];
  let size: Size | undefined;
  let at = 2;
  for (let marker = view.getUint16(at); marker !== START_OF_SCAN; marker = view.getUint16(at)) {
    if (marker < 0xffc0) return undefined;
    const end = at + 2 + view.getUint16(at + 2);
    if (JPEG_FRAMES.includes(marker))
      size = { height: view.getUint16(at + 5), width: view.getUint16(at + 7) };
    if (!JPEG_METADATA.includes(marker)) kept.push(bytes.subarray(at, end));
    at = end;
  }
  return size && { ...size, type: 'image/jpeg', bytes: join([...kept, bytes.subarray(at)]) };
}

const WEBP_METADATA = ['EXIF', 'XMP '];
const WEBP_METADATA_FLAGS = 0b1100;
const FOURTEEN_BITS = 0x3fff;

function webpSize(name: string, chunk: DataView): Size | undefined {
  if (name === 'VP8 ') {
    return {
      width: chunk.getUint16(14, true) & FOURTEEN_BITS,
      height: chunk.getUint16(16, true) & FOURTEEN_BITS,
    };
  }
  if (name !== 'VP8L') return undefined;
  const bits = chunk.getUint32(9, true);
  return { width: (bits & FOURTEEN_BITS) + 1, height: ((bits >> 14) & FOURTEEN_BITS) + 1 };
}

function readWebp(bytes: Uint8Array): PictureFile | undefined {
  const kept = [bytes.subarray(0, 12)];
  let size: Size | undefined;
  for (let at = 12; at < bytes.length;) {
    const name = ascii(bytes, at);
    const length = viewOf(bytes).getUint32(at + 4, true);
    const end = at + 8 + length + (length % 2);
    if (end > bytes.length || !/^[A-Z\d ]{4}$/.test(name)) return undefined;
    size ??= webpSize(name, viewOf(bytes.subarray(at, end)));
    if (!WEBP_METADATA.includes(name)) kept.push(bytes.subarray(at, end));
    at = end;
  }
  if (!size) return undefined;
  const clean = join(kept);
  const header = viewOf(clean);
  header.setUint32(4, clean.length - 8, true);
  if (ascii(clean, 12) === 'VP8X') header.setUint8(20, header.getUint8(20) & ~WEBP_METADATA_FLAGS);
  return { ...size, type: 'image/webp', bytes: clean };
}

function readByType(bytes: Uint8Array): PictureFile | undefined {
  if (viewOf(bytes).getUint16(0) === 0xffd8) return readJpeg(bytes);
  return ascii(bytes, 0) === 'RIFF' && ascii(bytes, 8) === 'WEBP' ? readWebp(bytes) : undefined;
}

/**
 * Reads a JPEG or WebP by its content; undefined for anything else. The browser has already dropped
 * the metadata, but a place of residence is too much to lose by trusting it.
 */
export function readPictureFile(bytes: Uint8Array): PictureFile | undefined {
  try {
    const file = readByType(bytes);
    return file && file.width > 0 && file.height > 0 ? file : undefined;
  } catch (error) {
    // A header that points past the end of the file.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
