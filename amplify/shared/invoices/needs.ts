import type { Needs } from '../../infrastructure/app-function';
import { INVOICE_FILES } from './invoice-keys';

/** For `invoiceDownloads`. */
export const INVOICE_DOWNLOAD_NEEDS: Needs = { reads: ['Invoice'], readsFiles: [INVOICE_FILES] };
