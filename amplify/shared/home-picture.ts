import { PutObjectCommand } from '@aws-sdk/client-s3';
import { HOME_PICTURE_WIDTHS, homePictureKey, NO_HOME_PICTURE } from '#domain/gallery/home-picture';
import { bucketName, listFiles, s3 } from './files';

/** The address stays while its picture changes, so caches may keep it only briefly. */
export async function putHomePicture(width: number, body: Uint8Array, type: string): Promise<void> {
  await s3.send(
    new PutObjectCommand({
      Bucket: bucketName(),
      Key: homePictureKey(width),
      Body: body,
      ContentType: type,
      CacheControl: 'public, max-age=60',
    }),
  );
}

export const blankHomePicture = (width: number): Promise<void> =>
  putHomePicture(width, Buffer.from(NO_HOME_PICTURE.base64, 'base64'), NO_HOME_PICTURE.contentType);

export async function fillMissingHomePicture(): Promise<void> {
  for (const width of HOME_PICTURE_WIDTHS) {
    if ((await listFiles(homePictureKey(width))).length === 0) await blankHomePicture(width);
  }
}
