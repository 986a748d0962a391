import { a } from '@aws-amplify/backend';
import { GUEST_STAGES } from '#domain/offers/offer-values';
import { anyoneCalls } from '../rights';
import { servedBy } from '../served-by';

const addressFields = () => ({
  firstName: a.string(),
  lastName: a.string(),
  street: a.string(),
  postalCode: a.string(),
  city: a.string(),
  country: a.string(),
  email: a.string(),
});

/** A guest gets these types and never a stored record, so a new field cannot leak by itself. */
export const guestSchema = {
  GuestStage: a.enum(GUEST_STAGES),

  GuestAddress: a.customType(addressFields()),

  GuestPrice: a.customType({
    lines: a.ref('PriceLine').required().array().required(),
    discountCents: a.integer().required(),
    /** Of an automatic discount. */
    discountLabel: a.string(),
    servicesCents: a.integer().required(),
    resortTaxCents: a.integer().required(),
    /** With the resort tax. */
    totalCents: a.integer().required(),
  }),

  GuestInstalment: a.customType({
    label: a.string().required(),
    cents: a.integer().required(),
    openCents: a.integer().required(),
    dueOn: a.date(),
  }),

  GuestTransfer: a.customType({
    holder: a.string().required(),
    iban: a.string().required(),
    bic: a.string(),
    amountCents: a.integer().required(),
    reference: a.string().required(),
  }),

  GuestPaypal: a.customType({
    url: a.string().required(),
    amountCents: a.integer().required(),
    reference: a.string().required(),
  }),

  GuestReceipt: a.customType({
    label: a.string().required(),
    paidOn: a.date(),
    /** Below zero for a refund. */
    cents: a.integer().required(),
  }),

  GuestAccount: a.customType({
    /** The portal that took the price. The figures here are then those of the extras. */
    paidThrough: a.string(),
    receipts: a.ref('GuestReceipt').required().array().required(),
    paidCents: a.integer().required(),
    /** Below zero where the hosts owe a refund. */
    openCents: a.integer().required(),
    resortTaxOpenCents: a.integer().required(),
    instalments: a.ref('GuestInstalment').required().array().required(),
    transfer: a.ref('GuestTransfer'),
    paypal: a.ref('GuestPaypal'),
  }),

  GuestCancellation: a.customType({
    percent: a.float().required(),
    feeCents: a.integer().required(),
    freeUntil: a.date(),
  }),

  GuestOffer: a.customType({
    message: a.string(),
    address: a.ref('GuestAddress').required(),
    /** Stands for all that is shown; `answerOffer` books only while it still matches. */
    fingerprint: a.string().required(),
  }),

  GuestMenuItem: a.customType({
    id: a.id().required(),
    category: a.string().required(),
    name: a.string().required(),
    description: a.string(),
    unit: a.string().required(),
    unitCents: a.integer().required(),
    rule: a.string().required(),
    days: a.date().required().array().required(),
    /** HH:MM; none where it has no hours. */
    times: a.string().required().array().required(),
    isFood: a.boolean().required(),
  }),

  GuestOrder: a.customType({
    serviceItemId: a.id().required(),
    name: a.string().required(),
    serviceDate: a.date(),
    quantity: a.integer().required(),
    unitCents: a.integer().required(),
    serviceTime: a.string(),
    dietNote: a.string(),
    /** Set while the guest may change or cancel it. */
    changeableUntil: a.datetime(),
  }),

  GuestInvoice: a.customType({
    title: a.string().required(),
    issuedOn: a.date().required(),
    /** Good for five minutes. */
    url: a.string().required(),
  }),

  GuestPage: a.customType({
    stage: a.ref('GuestStage').required(),
    today: a.date().required(),
    bookingNumber: a.string().required(),
    guestName: a.string().required(),
    checkInDate: a.date().required(),
    checkOutDate: a.date().required(),
    checkinTime: a.string().required(),
    checkoutTime: a.string().required(),
    numberOfGuests: a.integer().required(),
    childAges: a.integer().required().array().required(),
    holdUntil: a.datetime(),
    /** Why a request to book at once has no open offer. */
    requestAnswer: a.string(),
    hostPhone: a.string(),
    hostEmail: a.string(),
    price: a.ref('GuestPrice'),
    account: a.ref('GuestAccount'),
    cancellation: a.ref('GuestCancellation'),
    offer: a.ref('GuestOffer'),
    /** Markdown. */
    terms: a.string(),
    arrivalInformation: a.string(),
    accessInformation: a.string(),
    checkIn: a.ref('GuestCheckIn'),
    house: a.ref('GuestHouse'),
    /** An iCalendar file. */
    calendar: a.string(),
    menu: a.ref('GuestMenuItem').required().array().required(),
    orders: a.ref('GuestOrder').required().array().required(),
    invoices: a.ref('GuestInvoice').required().array().required(),
  }),

  AnswerOffer: a.customType({
    ...addressFields(),
    token: a.string().required(),
    accept: a.boolean().required(),
    childAges: a.integer().required().array(),
    fingerprint: a.string(),
  }),

  /** Sets how many are wanted on each of those days; 0 cancels. So sending it twice orders once. */
  SaveGuestOrder: a.customType({
    token: a.string().required(),
    serviceItemId: a.id().required(),
    serviceDates: a.date().required().array().required(),
    quantity: a.integer().required(),
    /** The price shown. */
    unitCents: a.integer().required(),
    /** How many the page showed as ordered on those days; if that has changed, nothing is saved. */
    shownQuantity: a.integer(),
    /** Orders it although the hosts have entered the same without a day. */
    inAddition: a.boolean(),
    /** Null clears these two; left out, they stay. */
    serviceTime: a.string(),
    dietNote: a.string(),
  }),

  /** With `childAges`, an open offer is priced for those ages. The first call opens a `BookingRequest`. */
  getGuestPage: a
    .query()
    .arguments({ token: a.string().required(), childAges: a.integer().required().array() })
    .returns(a.ref('GuestPage'))
    .authorization(anyoneCalls)
    .handler(servedBy('guest')),

  answerOffer: a
    .mutation()
    .arguments({ input: a.ref('AnswerOffer').required() })
    .returns(a.ref('GuestPage'))
    .authorization(anyoneCalls)
    .handler(servedBy('guest')),

  saveGuestOrder: a
    .mutation()
    .arguments({ input: a.ref('SaveGuestOrder').required() })
    .returns(a.ref('GuestPage'))
    .authorization(anyoneCalls)
    .handler(servedBy('guest')),
};
