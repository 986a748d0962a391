import { addDays } from '#domain/days/day';
import type { GuestPage } from '#domain/offers/guest-page';
import { timedStayOf } from '#domain/offers/ordering-rule';
import { stayCalendar } from '#domain/offers/stay-calendar';
import { describeBooking, type House } from '../../shared/guest/describe-booking';
import type { GuestFile } from '../../shared/guest/guest-file';
import { invoiceDownloads } from './invoice-downloads';
import { loadMenu } from './menu';

function arrivalOf(
  { booking, now }: GuestFile,
  { guestMails }: House,
  today: string,
): Partial<GuestPage> {
  if (today > booking.checkOutDate) return {};
  const isNear = today >= addDays(booking.checkInDate, -guestMails.arrival.days);
  return {
    arrivalInformation: guestMails.arrivalInformation,
    accessInformation: isNear ? guestMails.accessInformation : null,
    calendar: stayCalendar(booking, timedStayOf(booking), now),
  };
}

export async function pageOf(file: GuestFile, house: House): Promise<GuestPage> {
  const [page, invoices, menu] = await Promise.all([
    describeBooking(file, house),
    invoiceDownloads(file.booking),
    file.stage === 'BOOKED' && loadMenu(file),
  ]);
  return { ...page, invoices, ...(menu && { ...menu, ...arrivalOf(file, house, page.today) }) };
}
