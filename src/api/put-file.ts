/** A file did not reach the storage. */
export class UploadFailure extends Error {
  override readonly name = 'UploadFailure';
}

const PUT_TIMEOUT_MS = 5 * 60_000;

/** To a signed address. By XMLHttpRequest, since `fetch` does not say how much has been sent. */
export function putFile(url: string, file: Blob, onSent?: (bytes: number) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('PUT', url);
    request.timeout = PUT_TIMEOUT_MS;
    request.upload.onprogress = ({ loaded }) => onSent?.(loaded);
    request.onloadend = () => {
      const { status } = request;
      if (status === 200) return resolve();
      const cause =
        status === 0
          ? 'Die Verbindung wurde unterbrochen.'
          : `Der Speicher hat die Datei nicht angenommen (Status ${status}).`;
      reject(new UploadFailure(cause));
    };
    request.send(file);
  });
}
