import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { PREFIXES } from '../../storage/prefixes';

export const content: AppFunction = {
  // The schedule tidies up after uploads and deletions that were cut short.
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'content', schedule: 'every 6h' }),
  needs: [
    {
      writes: [
        'GalleryImage',
        'GalleryCategory',
        'ActivitySection',
        'ActivityItem',
        'SiteText',
        'Question',
        'Claim',
        'ServiceCategory',
      ],
      reads: ['ServiceItem'],
      writesFiles: [PREFIXES.galleryImages, PREFIXES.activityImages, PREFIXES.uploads],
    },
  ],
};
