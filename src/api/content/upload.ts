import { sum } from '#domain/money/cents';
import { hasCode } from '../api-error';
import { staff } from '../client';
import { putFile } from '../put-file';

/** A picture that is ready to be sent: its widths, the narrowest first. */
export interface PreparedPicture {
  filename: string;
  files: [Blob, ...Blob[]];
}

export type OnProgress = (percent: number) => void;

async function upload({ files }: PreparedPicture, onProgress?: OnProgress): Promise<string> {
  const input = { mimeType: files[0].type, fileSizes: files.map(({ size }) => size) };
  const { uploadId, urls } = await staff.call((client) =>
    client.mutations.requestImageUpload({ input }),
  );
  const sent = files.map(() => 0);
  // Every transfer ends before a failure is reported, so that no progress arrives after it.
  const transfers = await Promise.allSettled(
    files.map((file, index) =>
      putFile(urls[index] ?? '', file, (bytes) => {
        sent[index] = bytes;
        onProgress?.(Math.round((100 * sum(sent)) / sum(input.fileSizes)));
      }),
    ),
  );
  for (const transfer of transfers) if (transfer.status === 'rejected') throw transfer.reason;
  return uploadId;
}

const uploaded = new WeakMap<PreparedPicture, string[]>();

/** Whether a stored file came from this picture. */
export const isStoredFrom = (picture: PreparedPicture, key: string | null | undefined): boolean =>
  (uploaded.get(picture) ?? []).some((uploadId) => key?.includes(uploadId));

/**
 * Uploads a picture and has `save` make its record. A second try names the same upload, so an
 * answer that got lost never leads to the picture twice.
 */
export async function withUpload<T>(
  picture: PreparedPicture,
  save: (upload: { uploadId: string; filename: string }) => Promise<T>,
  onProgress?: OnProgress,
): Promise<T> {
  const { filename } = picture;
  const uploads = uploaded.get(picture) ?? [];
  const earlier = uploads.at(-1);
  if (earlier) {
    try {
      return await save({ uploadId: earlier, filename });
    } catch (error) {
      if (!hasCode(error, 'EXPIRED')) throw error;
    }
  }
  const uploadId = await upload(picture, onProgress);
  uploaded.set(picture, [...uploads, uploadId]);
  return save({ uploadId, filename });
}
