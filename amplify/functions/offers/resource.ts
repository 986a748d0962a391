import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { CHECK_IN_NEEDS } from '../../shared/arrival/needs';
import { ACTOR_NEEDS, BOOKING_NEEDS } from '../../shared/bookings/needs';
import { REFRESH_FEEDS_NEEDS } from '../../shared/calendars/needs';
import { GUEST_FILE_NEEDS } from '../../shared/guest/needs';
import { NOTIFY_NEEDS, SEND_MAIL_NEEDS } from '../../shared/mail/needs';
import { REVIEW_NEEDS } from '../../shared/reviews/needs';

export const offers: AppFunction = {
  factory: defineFunction({
    ...FUNCTION_DEFAULTS,
    name: 'offers',
    schedule: 'every 15m',
    // A run must not be cut off between claiming a mail and sending it.
    timeoutSeconds: 300,
  }),
  needs: [
    { writes: ['GuestLink', 'RegistrationPaper'] },
    CHECK_IN_NEEDS,
    GUEST_FILE_NEEDS,
    BOOKING_NEEDS,
    ACTOR_NEEDS,
    SEND_MAIL_NEEDS,
    NOTIFY_NEEDS,
    REVIEW_NEEDS,
    ...REFRESH_FEEDS_NEEDS,
  ],
};
