/**
 * The home page's picture lives under fixed keys, so that the prerendered page can show it without
 * asking the API. It lies over the built-in illustration.
 */
export const HOME_PICTURE_WIDTHS = [800, 1200, 2000] as const;

export const homePictureKey = (width: number): string => `public/gallery-images/home-${width}`;

/** One transparent pixel, stored under those keys while the hosts have chosen no photo. */
export const NO_HOME_PICTURE = {
  contentType: 'image/gif',
  base64: 'R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7',
} as const;
