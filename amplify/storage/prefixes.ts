export const PREFIXES = {
  galleryImages: 'public/gallery-images/',
  activityImages: 'public/activity-images/',
  admin: 'protected/admin/',
  uploads: 'temp/uploads/',
} as const;
