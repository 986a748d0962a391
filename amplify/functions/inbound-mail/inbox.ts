import {
  DeleteObjectCommand,
  GetObjectCommand,
  NoSuchKey,
  paginateListObjectsV2,
} from '@aws-sdk/client-s3';
import { environment } from '../../shared/environment';
import { s3 } from '../../shared/files';
import { INBOX_PREFIX } from '../../shared/mail/mail-keys';

// The inbox is the queue: SES puts a mail there, and it leaves only once it has a record.

const bucket = () => environment('INBOX_BUCKET_NAME');
const objectOf = (sesId: string) => ({ Bucket: bucket(), Key: INBOX_PREFIX + sesId });

/** Undefined where an earlier call has dealt with it. */
export async function readFromInbox(sesId: string): Promise<Uint8Array | undefined> {
  try {
    const { Body } = await s3.send(new GetObjectCommand(objectOf(sesId)));
    return await Body?.transformToByteArray();
  } catch (error) {
    if (error instanceof NoSuchKey) return undefined;
    throw error;
  }
}

export async function removeFromInbox(sesId: string): Promise<void> {
  await s3.send(new DeleteObjectCommand(objectOf(sesId)));
}

export async function listInbox(): Promise<{ sesId: string; arrivedAt: Date }[]> {
  const mails = [];
  for await (const page of paginateListObjectsV2(
    { client: s3 },
    { Bucket: bucket(), Prefix: INBOX_PREFIX },
  )) {
    for (const { Key = '', LastModified = new Date(0) } of page.Contents ?? []) {
      mails.push({ sesId: Key.slice(INBOX_PREFIX.length), arrivedAt: LastModified });
    }
  }
  return mails;
}
