const KEEP_OBJECT_URL_MS = 60_000;

/** For an address on another origin, the server's Content-Disposition names the file. */
export function downloadUrl(url: string, filename = ''): void {
  const link = document.createElement('a');
  link.href = url;
  link.download = filename;
  link.click();
}

export function downloadFile(content: BlobPart, filename: string, type: string): void {
  const url = URL.createObjectURL(new Blob([content], { type }));
  downloadUrl(url, filename);
  // Safari reads the file only after the user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(url), KEEP_OBJECT_URL_MS);
}
