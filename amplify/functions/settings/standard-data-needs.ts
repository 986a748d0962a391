import type { Needs } from '../../infrastructure/app-function';

export const STANDARD_DATA_NEEDS: Needs = {
  writes: [
    'ActivityItem',
    'ActivitySection',
    'BookingConfig',
    'Claim',
    'GalleryCategory',
    'PricingConfig',
    'ServiceCategory',
    'ServiceItem',
    'SiteText',
  ],
  writesFiles: ['public/gallery-images/home-'],
};
