import { sum } from '#domain/money/cents';
import { hasCode } from '../api-error';
import { staff } from '../client';

/** A picture that is ready to be sent: its widths, the narrowest first. */
export interface PreparedPicture {
  filename: string;
  files: [Blob, ...Blob[]];
}

export type OnProgress = (percent: number) => void;

/** A file did not reach the storage. */
export class UploadFailure extends Error {
  override readonly name = 'UploadFailure';
}

const PUT_TIMEOUT_MS = 5 * 60_000;

/** By XMLHttpRequest, since `fetch` does not say how much has been sent. */
function put(url: string, file: Blob, onSent: (bytes: number) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('PUT', url);
    request.timeout = PUT_TIMEOUT_MS;
    request.upload.onprogress = ({ loaded }) => onSent(loaded);
    request.onloadend = () => {
      const { status } = request;
      if (status === 200) return resolve();
      const cause =
        status === 0
          ? 'Die Verbindung wurde unterbrochen.'
          : `Der Bildspeicher hat die Datei nicht angenommen (Status ${status}).`;
      reject(new UploadFailure(cause));
    };
    request.send(file);
  });
}

async function upload({ files }: PreparedPicture, onProgress?: OnProgress): Promise<string> {
  const input = { mimeType: files[0].type, fileSizes: files.map(({ size }) => size) };
  const { uploadId, urls } = await staff.call((client) =>
    client.mutations.requestImageUpload({ input }),
  );
  const sent = files.map(() => 0);
  // Every transfer ends before a failure is reported, so that no progress arrives after it.
  const transfers = await Promise.allSettled(
    files.map((file, index) =>
      put(urls[index] ?? '', file, (bytes) => {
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
