import { resolver } from '../../shared/resolver';
import { createBlackoutDay, deleteBlackoutDay, updateBlackoutDay } from './blackouts';
import {
  createBookingService,
  deleteBookingService,
  updateBookingService,
} from './booking-services';
import { cancelBooking } from './cancel-booking';
import { createBooking } from './create-booking';
import { deleteBooking } from './delete-booking';
import { getOccupiedPeriods } from './get-occupied-periods';
import { recordPayment, voidPayment } from './payments';
import { updateBooking } from './update-booking';

export const handler = resolver({
  createBooking,
  updateBooking,
  cancelBooking,
  deleteBooking,
  createBookingService,
  updateBookingService,
  deleteBookingService,
  recordPayment,
  voidPayment,
  createBlackoutDay,
  updateBlackoutDay,
  deleteBlackoutDay,
  getOccupiedPeriods,
});
