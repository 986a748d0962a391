export const LIMITS = {
  name: 100,
  phone: 40,
  email: 254,
  subject: 200,
  message: 10_000,
  stayNights: 365,
  arrivalYearsAhead: 3,
  bookingGuests: 4,
  contactGuests: 10,
  childAge: 17,
  /** Any one amount, and every sum of one booking. Its cents fit a GraphQL Int many times over. */
  amountEuros: 250_000,
  /** What is multiplied: the price of a night, of a further guest or of one extra. */
  unitPriceEuros: 10_000,
  resortTaxRateEuros: 100,
  enquiriesPerSourceAndHour: 10,
  notifiedEnquiriesPerSourceAndDay: 20,
  notifiedEnquiriesPerDay: 100,
  acknowledgementsPerAddressAndDay: 3,
  instantLinkHours: 24,
  instantHoldMinutes: 30,
  instantOffersPerDay: 3,
  /** So long a link still says what became of its request. */
  bookingRequestDays: 7,
} as const;
