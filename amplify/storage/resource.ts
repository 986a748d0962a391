import { defineStorage } from '@aws-amplify/backend';

/** No identity has rights here: functions hand out signed addresses, CloudFront serves `public/`. */
export const storage = defineStorage({ name: 'files', versioned: true, keepOnDelete: true });
