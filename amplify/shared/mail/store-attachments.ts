import type { MailAttachment } from '#domain/mail/incoming-mail';
import type { StoredAttachment } from '#domain/mail/stored-mail';
import { putFile } from '../files';
import { inBatches } from '../in-batches';
import { mailFilesPrefix } from './mail-keys';

/** The sender's file name and type never reach a key or a header of the bucket. */
export async function storeAttachments(
  id: string,
  attachments: readonly MailAttachment[],
): Promise<{ hasAttachments: boolean; attachments: StoredAttachment[] }> {
  const files = attachments.map((file, index) => ({
    ...file,
    s3Key: `${mailFilesPrefix(id)}attachment-${index}`,
  }));
  for (const batch of inBatches(files, 10)) {
    await Promise.all(
      batch.map(({ s3Key, content }) => putFile(s3Key, content, 'application/octet-stream')),
    );
  }
  return {
    hasAttachments: files.length > 0,
    attachments: files.map(({ content, ...file }) => ({ ...file, size: content.byteLength })),
  };
}
