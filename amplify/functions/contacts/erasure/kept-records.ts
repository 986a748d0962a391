import { ERASED, type FieldFates, type Kept } from './fates';

// The records that outlive their guest, field by field.

const STAY: Kept = { kept: 'The nights let and the resort tax must be shown to the authorities.' };
const MONEY: Kept = { kept: 'The tax figures rest on it (§ 147 AO).' };
const INTERNAL: Kept = { kept: 'A key, a count or a state, which says nothing of the person.' };
const INVOICE: Kept = {
  kept: 'An invoice must be kept as issued for eight years (§ 14b UStG).',
  namesGuest: true,
};

export const BOOKING: FieldFates<'Booking'> = {
  notes: ERASED,
  specialRequests: ERASED,
  guestCardNumber: ERASED,
  discountReason: ERASED,
  depositPaymentReference: ERASED,
  depositPaymentNotes: ERASED,
  finalPaymentReference: ERASED,
  finalPaymentNotes: ERASED,
  notices: ERASED,
  invoiceMails: ERASED,

  checkInDate: STAY,
  checkOutDate: STAY,
  numberOfGuests: STAY,
  childAges: STAY,
  resortTaxExemptGuests: STAY,
  status: STAY,
  source: STAY,
  confirmedOn: STAY,
  cancelledAt: STAY,
  deadlinesFrom: STAY,

  terms: MONEY,
  priceLines: MONEY,
  pricePerNight: MONEY,
  fillsGap: MONEY,
  automaticDiscount: MONEY,
  discount: MONEY,
  discountType: MONEY,
  basePrice: MONEY,
  servicesTotal: MONEY,
  totalPrice: MONEY,
  cancellationFee: MONEY,
  commission: MONEY,
  commissionPercent: MONEY,
  resortTaxAmount: MONEY,
  paymentStatus: MONEY,
  paidAmount: MONEY,
  resortTaxPaidAmount: MONEY,
  depositAskedAmount: MONEY,
  depositPaidAmount: MONEY,
  depositPaidDate: MONEY,
  depositPaymentMethod: MONEY,
  finalPaidAmount: MONEY,
  finalPaidDate: MONEY,
  finalPaymentMethod: MONEY,
  payoutPaidAmount: MONEY,
  payoutPaidDate: MONEY,
  extrasPaidAmount: MONEY,
  nextDueOn: MONEY,
  settleFrom: MONEY,
  resortTaxDismissedAmount: MONEY,
  refundDismissedAmount: MONEY,

  contactId: INTERNAL,
  importedStayId: INTERNAL,
  paymentIds: INTERNAL,
  serviceIds: INTERNAL,
  invoiceIds: INTERNAL,
  eventCount: INTERNAL,
  holdUntil: INTERNAL,
  mailsMuted: INTERNAL,
  guestErasedAt: INTERNAL,
  deletingSince: INTERNAL,
  version: INTERNAL,
  listKey: INTERNAL,
  createdBy: INTERNAL,
};

export const PAYMENT: FieldFates<'Payment'> = {
  payer: ERASED,
  reference: ERASED,
  notes: ERASED,
  voidReason: ERASED,

  kind: MONEY,
  amount: MONEY,
  paidOn: MONEY,
  method: MONEY,
  voidedAt: MONEY,

  bookingId: INTERNAL,
  transferId: INTERNAL,
  credit: INTERNAL,
  voidedBy: INTERNAL,
  listKey: INTERNAL,
  createdBy: INTERNAL,
};

export const BOOKING_SERVICE: FieldFates<'BookingService'> = {
  notes: ERASED,
  dietNote: ERASED,
  serviceTime: ERASED,

  name: MONEY,
  unit: MONEY,
  taxClass: MONEY,
  unitPrice: MONEY,
  quantity: MONEY,
  totalPrice: MONEY,
  serviceDate: MONEY,
  dateAdded: MONEY,

  bookingId: INTERNAL,
  serviceItemId: INTERNAL,
  addedBy: INTERNAL,
  version: INTERNAL,
  listKey: INTERNAL,
};

export const IMPORTED_STAY: FieldFates<'ImportedStay'> = {
  summary: { erasedTo: '' },
  description: { erasedTo: '' },

  portalName: STAY,
  source: STAY,
  kind: STAY,
  checkInDate: STAY,
  checkOutDate: STAY,
  cancelledAt: STAY,

  uid: { kept: 'The portal’s key, without which its feed would bring the stay anew.' },

  feedId: INTERNAL,
  bookingId: INTERNAL,
  echoOf: INTERNAL,
  conflictsWith: INTERNAL,
  orphanedSince: INTERNAL,
  isMirror: INTERNAL,
  acceptedDrift: INTERNAL,
  listKey: INTERNAL,
  watchKey: INTERNAL,
};

export const ISSUED_INVOICE: FieldFates<'Invoice'> = {
  recipientName: INVOICE,
  content: INVOICE,

  number: MONEY,
  kind: MONEY,
  issuedOn: MONEY,
  totalAmount: MONEY,
  resortTaxAmount: MONEY,

  bookingId: INTERNAL,
  reversesId: INTERNAL,
  s3Key: INTERNAL,
  createdBy: INTERNAL,
};
