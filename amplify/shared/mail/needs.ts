import type { Needs } from '../../infrastructure/app-function';

export const ANNOUNCE_ENQUIRY_NEEDS: readonly Needs[] = [];
