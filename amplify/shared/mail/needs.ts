import type { Needs } from '../../infrastructure/app-function';
import { CONTACT_NEEDS } from '../contacts/needs';
import { MAIL_FILES } from './mail-keys';

/** For `notifyHosts`. */
export const NOTIFY_NEEDS: Needs = { reads: ['BookingConfig', 'PrivateSetting'], sendsMail: true };

/** For `sendMail` without attachments. */
export const SEND_MAIL_NEEDS: Needs = {
  reads: ['BookingConfig'],
  writes: [...(CONTACT_NEEDS.writes ?? []), 'Claim'],
  sendsMail: true,
};

/** For storing or deleting originals and attachments. */
export const MAIL_FILE_NEEDS: Needs = { writesFiles: [MAIL_FILES] };

export const ANNOUNCE_ENQUIRY_NEEDS: readonly Needs[] = [NOTIFY_NEEDS, SEND_MAIL_NEEDS];
