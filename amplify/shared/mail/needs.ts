import type { Needs } from '../../infrastructure/app-function';
import { CONTACT_NEEDS } from '../contacts/needs';
import { MAIL_FILES } from './mail-keys';

/** For `queueNotice`. */
export const NOTIFY_NEEDS: Needs = {
  reads: ['BookingConfig', 'PrivateSetting'],
  writes: ['OutboxEntry', 'OutboxLetter'],
  sendsMail: true,
};

/** For `queueMail`. One about a booking also reads that booking and its `GuestRecord`. */
export const SEND_MAIL_NEEDS: Needs = {
  reads: ['BookingConfig'],
  writes: [...(CONTACT_NEEDS.writes ?? []), 'OutboxEntry', 'OutboxLetter'],
  sendsMail: true,
};

/** For storing or deleting originals and attachments. */
export const MAIL_FILE_NEEDS: Needs = { writesFiles: [MAIL_FILES] };

export const ANNOUNCE_ENQUIRY_NEEDS: readonly Needs[] = [NOTIFY_NEEDS, SEND_MAIL_NEEDS];
