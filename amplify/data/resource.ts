import { a, defineData, type ClientSchema } from '@aws-amplify/backend';
import { factories } from '../functions';
import { activitySchema } from './schema/activities';
import { arrivalSchema } from './schema/arrival';
import { availabilitySchema } from './schema/availability';
import { bankSchema } from './schema/bank';
import { backupSchema } from './schema/backups';
import { blackoutSchema } from './schema/blackouts';
import { bookingOperations } from './schema/booking-operations';
import { bookingRequestSchema } from './schema/booking-requests';
import { bookingServiceSchema } from './schema/booking-services';
import { bookingSchema } from './schema/bookings';
import { calendarSchema } from './schema/calendars';
import { communicationSchema } from './schema/communications';
import { contactSchema } from './schema/contacts';
import { enquirySchema } from './schema/enquiries';
import { expenseSchema } from './schema/expenses';
import { gallerySchema } from './schema/gallery';
import { guestSchema } from './schema/guest';
import { holidaySchema } from './schema/holidays';
import { internalSchema } from './schema/internal';
import { invoiceSchema } from './schema/invoices';
import { listSchema } from './schema/lists';
import { mailSchema } from './schema/mail';
import { movingInSchema } from './schema/moving-in';
import { offerSchema } from './schema/offers';
import { outboxSchema } from './schema/outbox';
import { paymentSchema } from './schema/payments';
import { questionSchema } from './schema/questions';
import { readStateSchema } from './schema/read-state';
import { retentionSchema } from './schema/retention';
import { reviewSchema } from './schema/reviews';
import { serviceSchema } from './schema/services';
import { settingSchema } from './schema/settings';
import { tariffSchema } from './schema/tariffs';
import { textSchema } from './schema/texts';
import { todaySchema } from './schema/today';
import { upkeepSchema } from './schema/upkeep';
import { userSchema } from './schema/users';

export const schema = a.schema({
  ...activitySchema,
  ...arrivalSchema,
  ...availabilitySchema,
  ...bankSchema,
  ...backupSchema,
  ...blackoutSchema,
  ...bookingOperations,
  ...bookingRequestSchema,
  ...bookingSchema,
  ...bookingServiceSchema,
  ...calendarSchema,
  ...communicationSchema,
  ...contactSchema,
  ...enquirySchema,
  ...expenseSchema,
  ...gallerySchema,
  ...guestSchema,
  ...holidaySchema,
  ...internalSchema,
  ...invoiceSchema,
  ...listSchema,
  ...mailSchema,
  ...movingInSchema,
  ...offerSchema,
  ...outboxSchema,
  ...paymentSchema,
  ...questionSchema,
  ...readStateSchema,
  ...retentionSchema,
  ...reviewSchema,
  ...serviceSchema,
  ...settingSchema,
  ...tariffSchema,
  ...textSchema,
  ...todaySchema,
  ...upkeepSchema,
  ...userSchema,
});

export type Schema = ClientSchema<typeof schema>;

export const data = defineData({
  schema,
  functions: factories,
  authorizationModes: {
    defaultAuthorizationMode: 'apiKey',
    apiKeyAuthorizationMode: { expiresInDays: 365 },
  },
});
