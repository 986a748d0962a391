/** What an `<img>` needs. */
export interface PictureSource {
  src: string;
  srcSet?: string;
  alt: string;
  isIllustration?: boolean;
}

interface StoredPicture {
  s3Key?: string | null;
  variants?: readonly { key: string; width: number }[] | null;
}

/** Undefined where the record has no file that visitors can read; `address` stands in for one. */
export function pictureFiles(
  { s3Key, variants }: StoredPicture,
  address: string | null | undefined,
  filesUrl: string,
): Pick<PictureSource, 'src' | 'srcSet'> | undefined {
  // Pictures under public/images/ belong to the site itself, not to the storage.
  if (!s3Key || s3Key.startsWith('public/images/')) return address ? { src: address } : undefined;
  const addressOf = (key: string) =>
    `${filesUrl}/${key.split('/').map(encodeURIComponent).join('/')}`;
  const srcSet = variants?.map(({ key, width }) => `${addressOf(key)} ${width}w`).join(', ');
  return { src: addressOf(s3Key), srcSet: srcSet || undefined };
}
