import { createHash } from 'node:crypto';
import { isFromPortal } from '#domain/bookings/booking-values';
import type { PriceList } from '#domain/bookings/price-booking';
import { fullName } from '#domain/contacts/full-name';
import { berlinDay } from '#domain/days/berlin-time';
import { bookingTermsText } from '#domain/offers/booking-terms-text';
import { fitsInt } from '#domain/money/fits-int';
import { guestFigures } from '#domain/offers/guest-figures';
import type { GuestPage } from '#domain/offers/guest-page';
import { bookingNumber } from '#domain/payments/girocode';
import { PAYPAL, type Paypal } from '#domain/payments/paypal';
import { BANK_ACCOUNT, type BankAccount } from '#domain/settings/bank-account';
import { TERMS } from '#domain/texts/defaults/terms';
import { termsVersionId } from '#domain/texts/text-input';
import {
  GUEST_MAILS_SETTING,
  type GuestMailsSetting,
} from '#domain/timed-mails/guest-mails-setting';
import { loadPriceList } from '../bookings/price-list';
import { loadPrivateSetting } from '../settings';
import { getRow } from '../tables';
import type { GuestFile } from './guest-file';

/** The settings that a guest's page and mails are filled from. */
export interface House extends PriceList {
  bank: BankAccount;
  paypal: Paypal;
  guestMails: GuestMailsSetting;
}

export async function loadHouse(): Promise<House> {
  const [priceList, bank, paypal, guestMails] = await Promise.all([
    loadPriceList(),
    loadPrivateSetting(BANK_ACCOUNT),
    loadPrivateSetting(PAYPAL),
    loadPrivateSetting(GUEST_MAILS_SETTING),
  ]);
  return { ...priceList, bank, paypal, guestMails };
}

export async function termsOf({ booking, offer, now }: GuestFile, house: House): Promise<string> {
  if (offer?.acceptedTerms) return offer.acceptedTerms;
  const own = await getRow('SiteText', termsVersionId(booking.terms.textVersion ?? 0));
  return bookingTermsText(own?.body ?? TERMS, booking.terms, { ...house, today: berlinDay(now) });
}

function fingerprintOf(page: GuestPage): string {
  const { checkInDate, checkOutDate, numberOfGuests, childAges, price, terms } = page;
  const shown = [checkInDate, checkOutDate, numberOfGuests, childAges, price?.totalCents, terms];
  return createHash('sha256').update(JSON.stringify(shown)).digest('base64url');
}

/** The contract's side of the guest's page: stay, figures and terms, as far as its stage shows them. */
export async function describeBooking(file: GuestFile, house: House): Promise<GuestPage> {
  const { booking, contact, stage } = file;
  const today = berlinDay(file.now);
  const page: GuestPage = {
    stage,
    today,
    bookingNumber: bookingNumber(booking.id),
    guestName: fullName(contact),
    checkInDate: booking.checkInDate,
    checkOutDate: booking.checkOutDate,
    checkinTime: booking.terms.checkinTime,
    checkoutTime: booking.terms.checkoutTime,
    numberOfGuests: booking.numberOfGuests,
    childAges: booking.childAges,
    holdUntil:
      booking.holdUntil && new Date(booking.holdUntil) > file.now ? booking.holdUntil : null,
    hostPhone: house.settings.hosts.phone,
    hostEmail: house.settings.hosts.email,
    menu: [],
    orders: [],
    invoices: [],
  };
  if (stage === 'EXPIRED' || stage === 'DECLINED' || stage === 'WITHDRAWN') return page;

  const all = guestFigures(file, house, today);
  // Sums stored before they had a limit are left out, so that the rest of the page still opens.
  const figures = fitsInt(all) ? all : {};
  if (stage === 'PENDING') return { ...page, price: figures.price };
  const terms = isFromPortal(booking) ? null : await termsOf(file, house);
  const full = { ...page, ...figures, terms };
  if (stage !== 'OFFERED') return full;

  const { firstName, lastName, street, postalCode, city, country, email } = contact;
  const address = { firstName, lastName, street, postalCode, city, country, email };
  return {
    ...full,
    offer: { message: file.offer?.message, address, fingerprint: fingerprintOf(full) },
  };
}
