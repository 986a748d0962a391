import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { CLOSE_CHECK_IN_NEEDS } from '../../shared/arrival/needs';
import { ACTOR_NEEDS, BOOKING_NEEDS } from '../../shared/bookings/needs';
import { REFRESH_FEEDS_NEEDS } from '../../shared/calendars/needs';
import { ERASE_GUEST_RECORDS_NEEDS, GUEST_FILE_NEEDS } from '../../shared/guest/needs';
import { SEND_MAIL_NEEDS } from '../../shared/mail/needs';

export const bookings: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'bookings' }),
  needs: [
    { writes: ['Payment', 'BlackoutDay', 'Claim', 'GuestLink', 'BookingRequest'] },
    {
      writes: ['ImportRun', 'ImportStep', 'ContactAddress', 'ContactReaders', 'ContactUserStatus'],
    },
    BOOKING_NEEDS,
    ACTOR_NEEDS,
    CLOSE_CHECK_IN_NEEDS,
    ERASE_GUEST_RECORDS_NEEDS,
    GUEST_FILE_NEEDS,
    SEND_MAIL_NEEDS,
    ...REFRESH_FEEDS_NEEDS,
  ],
};
