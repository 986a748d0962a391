import type { Needs } from '../../infrastructure/app-function';

export const ERASE_GUEST_RECORDS_NEEDS: Needs = { writes: ['Offer', 'GuestRecord', 'GuestLink'] };

export const EXPORT_GUEST_RECORDS_NEEDS: Needs = { reads: ['Offer', 'GuestRecord'] };
