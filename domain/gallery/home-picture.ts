/**
 * The home picture is also copied to fixed keys, which pages built by the first release ask for.
 */
export const HOME_PICTURE_WIDTHS = [800, 1200, 2000] as const;

export const homePictureKey = (width: number): string => `public/gallery-images/home-${width}`;

/** One transparent pixel, stored under those keys while the hosts have chosen no photo. */
export const NO_HOME_PICTURE = {
  contentType: 'image/gif',
  base64: 'R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7',
} as const;
