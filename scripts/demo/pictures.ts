import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { BUILT_IN_PICTURES, builtInPath } from '#domain/gallery/built-in-pictures';
import type { Demo } from '.';

const WIDTHS = [400, 800, 2000];
const MIME_TYPE = 'image/webp';

/** The site's own files: beside the packed program, or in the repository. */
const packed = path.join(import.meta.dirname, 'site');
const SITE_FILES = existsSync(packed) ? packed : path.join(import.meta.dirname, '../../public');

async function upload({ admin }: Demo, files: Uint8Array<ArrayBuffer>[]): Promise<string> {
  const { uploadId, urls } = await admin.call<{ uploadId: string; urls: string[] }>(
    'requestImageUpload',
    { input: { mimeType: MIME_TYPE, fileSizes: files.map(({ length }) => length) } },
  );
  for (const [index, url] of urls.entries()) {
    const headers = { 'content-type': MIME_TYPE };
    const { ok, status } = await fetch(url, { method: 'PUT', headers, body: files[index] });
    if (!ok) throw new Error(`An upload answered ${status}.`);
  }
  return uploadId;
}

/** The drawings stand in for photos, so that nobody takes them for a real apartment. */
export default async function addPictures(demo: Demo): Promise<void> {
  for (const { name, width, height, ...fields } of BUILT_IN_PICTURES) {
    const files = await Promise.all(
      WIDTHS.map((stored) => readFile(path.join(SITE_FILES, builtInPath(name, stored)))),
    );
    await demo.admin.call('createGalleryImage', {
      input: {
        ...fields,
        uploadId: await upload(demo, files),
        isIllustration: true,
        isAboutPageHighlight: fields.aboutPageSection !== 'NONE',
      },
    });
  }
}
