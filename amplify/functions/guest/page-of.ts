import type { GuestPage } from '#domain/offers/guest-page';
import { describeBooking, type House } from '../../shared/guest/describe-booking';
import type { GuestFile } from '../../shared/guest/guest-file';
import { arrivalOf } from './arrival-of';
import { invoiceDownloads } from './invoice-downloads';
import { loadMenu } from './menu';

export async function pageOf(file: GuestFile, house: House): Promise<GuestPage> {
  const [page, invoices, menu, arrival] = await Promise.all([
    describeBooking(file, house),
    invoiceDownloads(file.booking),
    file.stage === 'BOOKED' && loadMenu(file),
    file.stage === 'BOOKED' && arrivalOf(file, house),
  ]);
  return { ...page, invoices, ...menu, ...arrival };
}
