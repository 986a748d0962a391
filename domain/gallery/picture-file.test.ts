import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readPictureFile } from './picture-file';
import { storedSizes } from './picture-limits';
import { slugOf } from './picture-names';

const picture = (channels) =>
  sharp({ create: { width: 61, height: 40, channels, background: '#3366cc80' } })
    .withExif({ IFD0: { Make: 'Musterphone' } })
    .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">Musterphone</x:xmpmeta>');

const FILES = {
  JPEG: await picture(3).jpeg().toBuffer(),
  'progressive JPEG': await picture(3).jpeg({ progressive: true }).toBuffer(),
  WebP: await picture(3).webp().toBuffer(),
  'transparent WebP': await picture(4).webp().toBuffer(),
  'lossless WebP': await picture(3).webp({ lossless: true }).toBuffer(),
};

test.each(Object.keys(FILES))('a %s loses its metadata and keeps its pixels', async (name) => {
  const { bytes, ...facts } = readPictureFile(FILES[name]);
  expect(facts).toMatchObject({ width: 61, height: 40 });
  expect([FILES[name], Buffer.from(bytes)].map((file) => file.includes('Musterphone'))).toEqual([
    true,
    false,
  ]);
  expect(await sharp(bytes).raw().toBuffer()).toEqual(await sharp(FILES[name]).raw().toBuffer());
});

test('a damaged file is refused or read, and never grows', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(FILES)),
      fc.nat(1200),
      fc.nat(60),
      fc.nat(255),
      (file, length, at, byte) => {
        const damaged = Uint8Array.from(file.subarray(0, length));
        damaged[at] = byte;
        expect(readPictureFile(damaged)?.bytes.length ?? 0).toBeLessThanOrEqual(damaged.length);
      },
    ),
    { seed: 7, numRuns: 500 },
  );
});

test.each([
  [4000, 3000, ['400×300', '800×600', '1200×900', '2000×1500']],
  [900, 600, ['400×267', '800×533', '900×600']],
  [10, 10, ['10×10']],
  [1000, 20_000, ['150×3000']],
  [30_000, 5, ['400×1', '800×1', '1200×1', '2000×1']],
])('%i × %i pixels are stored as %j', (width, height, sizes) => {
  expect(storedSizes({ width, height }).map((size) => `${size.width}×${size.height}`)).toEqual(
    sizes,
  );
});

test.each([
  ['Küche groß (2).JPG', 'kueche-gross-2'],
  ['Ku\u0308che.jpeg', 'kueche'],
  ['../a?b#c%20.png', 'a-b-c-20'],
  ['写真.jpg', 'bild'],
])('the file %j is stored as %s', (filename, slug) => {
  expect(slugOf(filename)).toBe(slug);
});
