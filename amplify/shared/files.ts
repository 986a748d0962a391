import type { Readable } from 'node:stream';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  paginateListObjectsV2,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { environment } from './environment';
import { TIME_OUTS } from './time-outs';

export const s3 = new S3Client({
  // A checksum in a presigned address would be that of an empty body.
  requestChecksumCalculation: 'WHEN_REQUIRED',
  // By default the SDK waits for ever. A call that has timed out is one that it repeats.
  requestHandler: { connectionTimeout: TIME_OUTS.fileMs, socketTimeout: TIME_OUTS.fileMs },
});

export const bucketName = (): string => environment('BUCKET_NAME');

const ADDRESS_SECONDS = 300;
/** Long enough for a weak mobile connection. */
const UPLOAD_SECONDS = 15 * 60;

export async function putFile(key: string, body: Uint8Array | string, type: string): Promise<void> {
  await s3.send(
    new PutObjectCommand({ Bucket: bucketName(), Key: key, Body: body, ContentType: type }),
  );
}

/** In parts, so that its size takes no memory. The file appears whole or not at all. Gives its size. */
export async function putStream(key: string, body: Readable, type: string): Promise<number> {
  const params = { Bucket: bucketName(), Key: key, Body: body, ContentType: type };
  const upload = new Upload({ client: s3, params });
  let bytes = 0;
  upload.on('httpUploadProgress', ({ loaded = 0 }) => (bytes = loaded));
  await upload.done();
  return bytes;
}

export async function getFile(key: string): Promise<Uint8Array> {
  const { Body } = await s3.send(new GetObjectCommand({ Bucket: bucketName(), Key: key }));
  return Body ? Body.transformToByteArray() : new Uint8Array();
}

export async function listFiles(prefix: string, writtenBefore?: Date): Promise<string[]> {
  const keys: string[] = [];
  const listing = { Bucket: bucketName(), Prefix: prefix };
  for await (const page of paginateListObjectsV2({ client: s3 }, listing)) {
    for (const { Key, LastModified } of page.Contents ?? []) {
      if (Key && (!writtenBefore || (LastModified && LastModified < writtenBefore))) keys.push(Key);
    }
  }
  return keys;
}

export async function deleteFiles(keys: readonly string[]): Promise<void> {
  await Promise.all(
    keys.map((Key) => s3.send(new DeleteObjectCommand({ Bucket: bucketName(), Key }))),
  );
}

/** An address to which a browser can put one file of exactly this size. */
export function uploadAddress(key: string, size: number): Promise<string> {
  const put = new PutObjectCommand({ Bucket: bucketName(), Key: key, ContentLength: size });
  return getSignedUrl(s3, put, { expiresIn: UPLOAD_SECONDS });
}

/** A short-lived address at which the browser saves the file under `filename`, never shows it. */
export function downloadAddress(
  key: string,
  filename: string,
  seconds = ADDRESS_SECONDS,
): Promise<string> {
  const encoded = [...Buffer.from(filename)].map(
    (byte) => `%${byte.toString(16).padStart(2, '0')}`,
  );
  const command = new GetObjectCommand({
    Bucket: bucketName(),
    Key: key,
    ResponseContentDisposition: `attachment; filename*=UTF-8''${encoded.join('')}`,
  });
  return getSignedUrl(s3, command, { expiresIn: seconds });
}
