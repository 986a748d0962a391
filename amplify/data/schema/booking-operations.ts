import { a } from '@aws-amplify/backend';
import { adminCalls, staffCalls } from '../rights';
import { servedBy } from '../served-by';

const editableFields = () => ({
  childAges: a.integer().required().array(),
  status: a.ref('BookingStatus'),
  source: a.ref('BookingSource'),
  holdUntil: a.datetime(),
  confirmedOn: a.date(),
  notes: a.string(),
  specialRequests: a.string(),
  guestCardNumber: a.string(),
  mailsMuted: a.boolean(),
  /** Takes the place of the tariffs. A discount still comes off it. */
  agreedPrice: a.float(),
  /** What a portal keeps of the price. Null takes that portal's rate. */
  commission: a.float(),
  discount: a.float(),
  discountType: a.ref('DiscountType'),
  discountReason: a.string(),
  resortTaxExemptGuests: a.integer(),
  /** Mails the guest the confirmation, the change or the cancellation that this save amounts to. */
  notifyGuest: a.boolean(),
});

export const bookingOperations = {
  PriceChoice: a.enum(['KEEP', 'TARIFF']),
  ExtrasChoice: a.enum(['MOVE', 'DROP']),

  FirstService: a.customType({ serviceItemId: a.id().required(), quantity: a.integer() }),

  CreateBooking: a.customType({
    ...editableFields(),
    contactId: a.id().required(),
    checkInDate: a.date().required(),
    checkOutDate: a.date().required(),
    numberOfGuests: a.integer().required(),
    /** Takes over this portal stay, which then does not stand in the way. */
    importedStayId: a.id(),
    /** Extras booked with it, and so part of its confirmation. */
    services: a.ref('FirstService').required().array(),
    requestId: a.string(),
    // Other names for `agreedPrice`.
    basePrice: a.float(),
    totalPrice: a.float(),
    // Accepted, but set by the server.
    pricePerNight: a.float(),
    servicesTotal: a.float(),
    paymentStatus: a.ref('PaymentStatus'),
    createdAt: a.datetime(),
    createdBy: a.string(),
  }),

  UpdateBooking: a.customType({
    ...editableFields(),
    id: a.id().required(),
    version: a.integer(),
    contactId: a.id(),
    checkInDate: a.date(),
    checkOutDate: a.date(),
    numberOfGuests: a.integer(),
    price: a.ref('PriceChoice'),
    keepDeadlines: a.boolean(),
    /** For extras on days that the new dates no longer have. Left out, they stay and are flagged. */
    strandedExtras: a.ref('ExtrasChoice'),
    // Accepted, but set by the server.
    updatedAt: a.datetime(),
  }),

  CancelBooking: a.customType({
    id: a.id().required(),
    version: a.integer(),
    cancelledOn: a.date(),
    fee: a.float(),
    notifyGuest: a.boolean(),
  }),

  DeleteBooking: a.customType({ id: a.id().required() }),

  createBooking: a
    .mutation()
    .arguments({ input: a.ref('CreateBooking').required() })
    .returns(a.ref('Booking'))
    .authorization(adminCalls)
    .handler(servedBy('bookings')),

  updateBooking: a
    .mutation()
    .arguments({ input: a.ref('UpdateBooking').required() })
    .returns(a.ref('Booking'))
    .authorization(staffCalls)
    .handler(servedBy('bookings')),

  cancelBooking: a
    .mutation()
    .arguments({ input: a.ref('CancelBooking').required() })
    .returns(a.ref('Booking'))
    .authorization(staffCalls)
    .handler(servedBy('bookings')),

  deleteBooking: a
    .mutation()
    .arguments({ input: a.ref('DeleteBooking').required() })
    .returns(a.ref('Booking'))
    .authorization(adminCalls)
    .handler(servedBy('bookings')),
};
