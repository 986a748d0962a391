/** The bucket removes what lies here after a day, and no backup holds it. */
export const PASSING_FILES = 'temp/';

/** Everything else lies below one of these. */
export const LASTING_FILES = ['public/', 'protected/'] as const;

export const PREFIXES = {
  galleryImages: 'public/gallery-images/',
  activityImages: 'public/activity-images/',
  admin: 'protected/admin/',
  uploads: `${PASSING_FILES}uploads/`,
} as const;
