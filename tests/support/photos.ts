import sharp from 'sharp';

const GPS = {
  GPSLatitudeRef: 'N',
  GPSLatitude: '53/1 33/1 0/1',
  GPSLongitudeRef: 'E',
  GPSLongitude: '7/1 8/1 0/1',
};

export const plainPhoto = (background = 'green', width = 600) =>
  sharp({ create: { width, height: Math.round(width / 1.5), channels: 3, background } });

export const withGps = (image) => image.withExif({ IFD0: { Make: 'Musterphone' }, IFD3: GPS });

/**
 * Twelve megapixels as a phone held upright stores them: on their side, with a rotation flag and a
 * position. Upright, the top is blue and the bottom red. The grain makes it hard to compress.
 */
export function phonePhoto() {
  const [width, height] = [1000, 750];
  const pixels = Buffer.alloc(width * height * 3);
  let seed = 1;
  for (let at = 0; at < pixels.length; at++) {
    seed = (seed * 48271) % 2147483647;
    const strongChannel = Math.floor(at / 3) % width < width / 2 ? 2 : 0;
    pixels[at] = (seed % 128) + (at % 3 === strongChannel ? 128 : 0);
  }
  const image = sharp(pixels, { raw: { width, height, channels: 3 } }).resize(4000, 3000, {
    kernel: 'nearest',
  });
  return withGps(image).withMetadata({ orientation: 6 }).jpeg({ quality: 80 }).toBuffer();
}

/** The strongest colour of each half. */
export async function halvesOf(bytes) {
  const pixels = await sharp(bytes).resize(1, 2, { fit: 'fill' }).removeAlpha().raw().toBuffer();
  const strongest = (rgb) => ['red', 'green', 'blue'][rgb.indexOf(Math.max(...rgb))];
  return { top: strongest([...pixels.subarray(0, 3)]), bottom: strongest([...pixels.subarray(3)]) };
}

/** Sends files as the browser does, and gives the id for `createGalleryImage`. */
export async function upload(caller, files, mimeType = 'image/jpeg') {
  const input = { mimeType, fileSizes: files.map(({ length }) => length) };
  const { uploadId, urls } = await caller.call('requestImageUpload', { input });
  for (const [index, body] of files.entries()) {
    const response = await fetch(urls[index], {
      method: 'PUT',
      body,
      headers: { 'content-type': mimeType },
    });
    if (!response.ok) throw new Error(`The upload answered ${response.status}`);
  }
  return uploadId;
}

export async function addPhoto(caller, fields = {}, colour = 'green') {
  const uploadId = await upload(caller, [await plainPhoto(colour).jpeg().toBuffer()]);
  return caller.call('createGalleryImage', {
    input: { uploadId, filename: 'foto.jpg', title: 'Foto', ...fields },
  });
}
