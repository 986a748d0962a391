import type { CheckIn } from '../arrival/check-in';
import type { GuideSection, Wifi } from '../arrival/house-guide';
import type { Receipt } from '../bookings/receipts';
import type { Day } from '../days/day';
import type { Cents } from '../money/cents';
import type { Transfer } from '../payments/girocode';
import type { PriceLine } from '../pricing/price-lines';
import type { GuestStage } from './offer-values';

// Everything that the holder of a link gets to see.

export interface GuestPrice {
  lines: PriceLine[];
  discountCents: Cents;
  /** Of an automatic discount. */
  discountLabel?: string | null;
  servicesCents: Cents;
  resortTaxCents: Cents;
  /** With the resort tax. */
  totalCents: Cents;
}

export interface GuestInstalment {
  label: string;
  cents: Cents;
  openCents: Cents;
  /** None for what is paid on arrival. */
  dueOn?: Day | null;
}

export interface GuestPaypal {
  url: string;
  amountCents: Cents;
  reference: string;
}

export interface GuestAccount {
  /** The portal that took the price. The figures here are then those of the extras. */
  paidThrough?: string | null;
  receipts: Receipt[];
  paidCents: Cents;
  /** Below zero where the hosts owe a refund. */
  openCents: Cents;
  resortTaxOpenCents: Cents;
  instalments: GuestInstalment[];
  /** All that is due, or else what is due next. */
  transfer?: Transfer | null;
  paypal?: GuestPaypal | null;
}

export interface GuestCancellation {
  percent: number;
  feeCents: Cents;
  freeUntil?: Day | null;
}

export type GuestAddress = Partial<
  Record<
    'firstName' | 'lastName' | 'street' | 'postalCode' | 'city' | 'country' | 'email',
    string | null
  >
>;

export interface GuestOffer {
  message?: string | null;
  address: GuestAddress;
  fingerprint: string;
}

export interface GuestMenuItem {
  id: string;
  category: string;
  name: string;
  description?: string | null;
  unit: string;
  unitCents: Cents;
  rule: string;
  days: Day[];
  times: string[];
  isFood: boolean;
}

export interface GuestOrder {
  serviceItemId: string;
  name: string;
  serviceDate?: Day | null;
  quantity: number;
  unitCents: Cents;
  serviceTime?: string | null;
  dietNote?: string | null;
  changeableUntil?: string | null;
}

export interface GuestInvoice {
  title: string;
  issuedOn: Day;
  url: string;
}

export interface GuestCheckIn extends CheckIn {
  /** The names on its Meldescheine. */
  registered: string[];
}

export interface GuestHouse extends Wifi {
  address: string;
  position: string;
  /** Key, Wi-Fi and guide are due. */
  isNear: boolean;
  guide: GuideSection[];
}

export interface GuestPage {
  stage: GuestStage;
  today: Day;
  bookingNumber: string;
  guestName: string;
  checkInDate: Day;
  checkOutDate: Day;
  checkinTime: string;
  checkoutTime: string;
  numberOfGuests: number;
  childAges: number[];
  holdUntil?: string | null;
  /** Why a request to book at once has no open offer. */
  requestAnswer?: string | null;
  hostPhone?: string | null;
  hostEmail?: string | null;
  price?: GuestPrice | null;
  account?: GuestAccount | null;
  cancellation?: GuestCancellation | null;
  offer?: GuestOffer | null;
  terms?: string | null;
  arrivalInformation?: string | null;
  accessInformation?: string | null;
  checkIn?: GuestCheckIn | null;
  house?: GuestHouse | null;
  calendar?: string | null;
  menu: GuestMenuItem[];
  orders: GuestOrder[];
  invoices: GuestInvoice[];
}
