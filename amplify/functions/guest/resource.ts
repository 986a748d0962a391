import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { CHECK_IN_NEEDS, CLEANING_PLAN_NEEDS } from '../../shared/arrival/needs';
import { BOOKING_NEEDS } from '../../shared/bookings/needs';
import { REFRESH_FEEDS_NEEDS } from '../../shared/calendars/needs';
import { GUEST_FILE_NEEDS } from '../../shared/guest/needs';
import { INVOICE_DOWNLOAD_NEEDS } from '../../shared/invoices/needs';
import { NOTIFY_NEEDS, SEND_MAIL_NEEDS } from '../../shared/mail/needs';
import { REVIEW_NEEDS } from '../../shared/reviews/needs';

export const guest: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'guest' }),
  needs: [
    { reads: ['GuestLink', 'ServiceCategory'], writes: ['BookingRequest', 'Claim', 'Counter'] },
    { writes: ['Cleaning'] },
    CHECK_IN_NEEDS,
    CLEANING_PLAN_NEEDS,
    GUEST_FILE_NEEDS,
    BOOKING_NEEDS,
    INVOICE_DOWNLOAD_NEEDS,
    SEND_MAIL_NEEDS,
    NOTIFY_NEEDS,
    REVIEW_NEEDS,
    ...REFRESH_FEEDS_NEEDS,
  ],
};
