const MB = 1024 * 1024;

export interface SizeLimit {
  bytes: number;
  message: string;
}

const atMost = (megabytes: number, message: string): SizeLimit => ({
  bytes: megabytes * MB,
  message,
});

export const GALLERY_LIMIT = atMost(25, 'Bild ist zu groß. Maximum 25MB erlaubt.');
export const TIP_LIMIT = atMost(5, 'Bild ist zu groß. Maximum 5MB erlaubt.');
export const NOT_A_PICTURE = 'Bitte wählen Sie eine gültige Bilddatei.';

/** What a browser can write. Neither can carry a script, as SVG can. */
export const STORED_TYPES = { 'image/webp': 'webp', 'image/jpeg': 'jpg' } as const;
export type StoredType = keyof typeof STORED_TYPES;

export const PICTURE_WIDTHS = [400, 800, 1200, 2000] as const;
const MAX_HEIGHT = 3000;

export interface Size {
  width: number;
  height: number;
}

/** The sizes in which a picture is stored, the smallest first. It is never enlarged. */
export function storedSizes({ width, height }: Size): Size[] {
  const widest = Math.max(1, Math.min(width, Math.floor((MAX_HEIGHT * width) / height)));
  return [...new Set(PICTURE_WIDTHS.map((wanted) => Math.min(wanted, widest)))].map((scaled) => ({
    width: scaled,
    height: Math.min(MAX_HEIGHT, Math.max(1, Math.round((height * scaled) / width))),
  }));
}
