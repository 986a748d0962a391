import { PutObjectCommand } from '@aws-sdk/client-s3';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { HOUR_MS } from '#domain/days/durations';
import { uploadRequest } from '#domain/gallery/gallery-input';
import { readPictureFile, type PictureFile } from '#domain/gallery/picture-file';
import { NOT_A_PICTURE, STORED_TYPES, type SizeLimit } from '#domain/gallery/picture-limits';
import { slugOf } from '#domain/gallery/picture-names';
import { parseInput } from '#domain/input/parse-input';
import { sum } from '#domain/money/cents';
import { Refusal } from '#domain/refusal';
import { bucketName, deleteFiles, getFile, listFiles, s3 } from '../../shared/files';
import { withoutFailing } from '../../shared/report-failure';
import type { Operation } from '../../shared/resolver';
import { deleteUnused, folderKey, isFolder, newFolder, noteLooseFiles } from './loose-files';

/** Long enough for a weak mobile connection. */
const ADDRESS_SECONDS = 15 * 60;
/** An older upload is being swept up, and can no longer become a record. */
export const UPLOAD_LIFE_MS = HOUR_MS;

export const requestImageUpload: Operation<'requestImageUpload'> = async (args) => {
  const { mimeType, fileSizes } = parseInput(uploadRequest, args.input);
  const uploadId = newFolder();
  const addressFor = (size: number, index: number) => {
    const Key = `${folderKey(uploadId)}${index + 1}-of-${fileSizes.length}`;
    const put = new PutObjectCommand({
      Bucket: bucketName(),
      Key,
      ContentType: mimeType,
      ContentLength: size,
    });
    return getSignedUrl(s3, put, {
      expiresIn: ADDRESS_SECONDS,
      signableHeaders: new Set(['content-type']),
    });
  };
  return { uploadId, urls: await Promise.all(fileSizes.map(addressFor)) };
};

/** The files of an upload, the narrowest first. */
async function readUpload(uploadId: string, limit: SizeLimit): Promise<PictureFile[]> {
  const isLive = isFolder(uploadId) && Date.now() - parseInt(uploadId) < UPLOAD_LIFE_MS;
  const keys = isLive
    ? (await listFiles(folderKey(uploadId))).filter((key) => /-of-\d$/.test(key))
    : [];
  if (keys.length !== Number(keys[0]?.at(-1))) {
    throw new Refusal(
      'EXPIRED',
      'Die Bilddatei ist nicht vollständig angekommen. Bitte laden Sie sie noch einmal hoch.',
    );
  }
  const uploaded = await Promise.all(keys.map(getFile));
  if (sum(uploaded.map(({ length }) => length)) > limit.bytes)
    throw new Refusal('LIMIT', limit.message);
  const files = uploaded.flatMap((bytes) => readPictureFile(bytes) ?? []);
  if (new Set(files.map(({ width }) => width)).size < uploaded.length)
    throw new Refusal('INVALID', NOT_A_PICTURE);
  return files.sort((a, b) => a.width - b.width);
}

async function publish({ key, bytes, type }: PictureFile & { key: string }): Promise<void> {
  // A key is never used for another picture.
  const CacheControl = 'public, max-age=31536000, immutable';
  await s3.send(
    new PutObjectCommand({
      Bucket: bucketName(),
      Key: key,
      Body: bytes,
      ContentType: type,
      CacheControl,
    }),
  );
}

export interface StoredPicture {
  s3Key: string;
  variants: { key: string; width: number }[];
  width: number;
  height: number;
  fileSize: number;
  mimeType: string;
}

interface Upload {
  uploadId: string;
  filename: string;
  keyPrefix: string;
  limit: SizeLimit;
}

/** Publishes an upload's files and has `store` write their record. The files come first. */
export async function withPicture<T>(
  upload: Upload,
  store: (picture: StoredPicture) => Promise<T>,
): Promise<T> {
  const { uploadId, filename, keyPrefix, limit } = upload;
  const files = (await readUpload(uploadId, limit)).map((file) => ({
    ...file,
    key: `${keyPrefix}${uploadId}-${slugOf(filename)}-${file.width}.${STORED_TYPES[file.type]}`,
  }));
  const keys = files.map(({ key }) => key);
  await noteLooseFiles(uploadId, keys);
  await Promise.all(files.map(publish));

  const { key, width, height, bytes, type } = files.reduce((_, wider) => wider);
  const variants = files.map(({ key, width }) => ({ key, width }));
  try {
    const stored = await store({
      s3Key: key,
      variants,
      width,
      height,
      fileSize: bytes.length,
      mimeType: type,
    });
    await withoutFailing('Clearing an upload', async () =>
      deleteFiles(await listFiles(folderKey(uploadId))),
    );
    return stored;
  } catch (error) {
    // After any other failure the write may still land, so those files wait for the sweep.
    if (error instanceof Refusal) await deleteUnused(keys);
    throw error;
  }
}
