import type { Needs } from '../../infrastructure/app-function';
import { ERASE_GUEST_RECORDS_NEEDS } from '../guest/needs';
import { INVOICE_FILES } from './invoice-keys';

/** For `invoiceDownloads`. */
export const INVOICE_DOWNLOAD_NEEDS: Needs = { reads: ['Invoice'], readsFiles: [INVOICE_FILES] };

/** For `stripBooking`. */
export const STRIP_BOOKING_NEEDS: readonly Needs[] = [
  { writes: ['Booking', 'BookingEvent', 'BookingService', 'Payment', 'ImportedStay'] },
  ERASE_GUEST_RECORDS_NEEDS,
];
