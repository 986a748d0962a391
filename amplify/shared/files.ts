import {
  DeleteObjectCommand,
  GetObjectCommand,
  paginateListObjectsV2,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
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

export async function putFile(key: string, body: Uint8Array | string, type: string): Promise<void> {
  await s3.send(
    new PutObjectCommand({ Bucket: bucketName(), Key: key, Body: body, ContentType: type }),
  );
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

/** A short-lived address at which the browser saves the file under `filename`, never shows it. */
export function downloadAddress(key: string, filename: string): Promise<string> {
  const encoded = [...Buffer.from(filename)].map(
    (byte) => `%${byte.toString(16).padStart(2, '0')}`,
  );
  const command = new GetObjectCommand({
    Bucket: bucketName(),
    Key: key,
    ResponseContentDisposition: `attachment; filename*=UTF-8''${encoded.join('')}`,
  });
  return getSignedUrl(s3, command, { expiresIn: ADDRESS_SECONDS });
}
