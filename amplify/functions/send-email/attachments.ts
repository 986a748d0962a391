import { randomUUID } from 'node:crypto';
import { NoSuchKey } from '@aws-sdk/client-s3';
import { detectMimeType } from 'nodemailer/lib/mime-funcs';
import type { StoredAttachment } from '#domain/mail/stored-mail';
import { attachmentProblem } from '#domain/outbox/attachments';
import { Refusal } from '#domain/refusal';
import { deleteFiles, getFile, uploadAddress } from '../../shared/files';
import { storeAttachments } from '../../shared/mail/store-attachments';
import type { Operation } from '../../shared/resolver';
import { ATTACHMENT_UPLOADS } from './upload-keys';

interface Upload {
  key: string;
  filename: string;
}

function requireSendable(files: { name: string; size: number }[]): void {
  const problem = attachmentProblem(files);
  if (problem) throw new Refusal('LIMIT', problem);
}

export const createAttachmentUpload: Operation<'createAttachmentUpload'> = async ({ size }) => {
  requireSendable([{ name: 'Anhang', size }]);
  const key = randomUUID();
  return { key, url: await uploadAddress(ATTACHMENT_UPLOADS + key, size) };
};

async function readUpload({ key, filename }: Upload) {
  try {
    const content = await getFile(ATTACHMENT_UPLOADS + key);
    return { filename, content, contentType: detectMimeType(filename) };
  } catch (error) {
    if (!(error instanceof NoSuchKey)) throw error;
    throw new Refusal(
      'EXPIRED',
      `„${filename}“ ist nicht angekommen. Bitte hängen Sie die Datei noch einmal an.`,
    );
  }
}

/** Copies uploads to the files of the mail with this id. */
export async function attachUploads(id: string, uploads: Upload[]): Promise<StoredAttachment[]> {
  const files = await Promise.all(uploads.map(readUpload));
  requireSendable(files.map(({ filename, content }) => ({ name: filename, size: content.length })));
  return (await storeAttachments(id, files)).attachments;
}

export const deleteUploads = (uploads: Upload[]): Promise<void> =>
  deleteFiles(uploads.map(({ key }) => ATTACHMENT_UPLOADS + key));
