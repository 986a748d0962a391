import type { Needs } from '../../infrastructure/app-function';

export const REVIEW_NEEDS: Needs = { writes: ['Review', 'PublishedReview'] };
