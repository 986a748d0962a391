import { APARTMENT_KEY, UNSTATED_APARTMENT } from '#domain/apartment/apartment';
import { destinationOf } from '#domain/apartment/route-links';
import { checkInFor } from '#domain/arrival/check-in';
import { berlinDay } from '#domain/days/berlin-time';
import { addDays } from '#domain/days/day';
import type { GuestPage } from '#domain/offers/guest-page';
import { timedStayOf } from '#domain/offers/ordering-rule';
import { stayCalendar } from '#domain/offers/stay-calendar';
import { withStored } from '#domain/settings/public-settings';
import type { House } from '../../shared/guest/describe-booking';
import type { GuestFile } from '../../shared/guest/guest-file';
import { getRow } from '../../shared/tables';

/** What a confirmed booking's page shows until the guests leave. */
export async function arrivalOf(
  { booking, now }: GuestFile,
  { guestMails, settings: { hosts } }: House,
): Promise<Partial<GuestPage>> {
  const today = berlinDay(now);
  if (today > booking.checkOutDate) return {};
  const [checkIn, registration, facts] = await Promise.all([
    getRow('CheckIn', booking.id),
    getRow('Registration', booking.id),
    getRow('BookingConfig', APARTMENT_KEY),
  ]);
  const { address, position } = withStored(UNSTATED_APARTMENT, facts?.settingValue);
  const isNear = today >= addDays(booking.checkInDate, -guestMails.arrival.days);
  return {
    arrivalInformation: guestMails.arrivalInformation,
    accessInformation: isNear ? guestMails.accessInformation : null,
    calendar: stayCalendar(booking, timedStayOf(booking), now),
    checkIn: {
      ...checkInFor(booking, checkIn),
      registered: registration?.forms.map((form) => `${form.firstNames} ${form.lastName}`) ?? [],
    },
    house: {
      address: destinationOf({ address, position }, hosts),
      position,
      isNear,
      wifiName: isNear ? guestMails.wifiName : '',
      wifiPassword: isNear ? guestMails.wifiPassword : '',
      guide: isNear ? guestMails.houseGuide : [],
    },
  };
}
