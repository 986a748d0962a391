import type { Needs } from '../../infrastructure/app-function';

export const REFRESH_FEEDS_NEEDS: readonly Needs[] = [];
