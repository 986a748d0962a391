import { resolver } from '../../shared/resolver';
import { applyResortTax } from './apply-resort-tax';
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
import { dismissLooseEnd } from './loose-ends';
import { markBookingSeen } from './mark-booking-seen';
import { recordBankCredit } from './record-bank-credit';
import { getImportBasis } from './moving-in/get-import-basis';
import { getPastImports, importRows } from './moving-in/import-rows';
import { undoImport } from './moving-in/undo-import';
import { recordPayment } from './record-payment';
import { updateBooking } from './update-booking';
import { voidPayment } from './void-payment';

export const handler = resolver({
  createBooking,
  updateBooking,
  cancelBooking,
  deleteBooking,
  createBookingService,
  updateBookingService,
  deleteBookingService,
  recordPayment,
  recordBankCredit,
  voidPayment,
  dismissLooseEnd,
  markBookingSeen,
  applyResortTax,
  createBlackoutDay,
  updateBlackoutDay,
  deleteBlackoutDay,
  getOccupiedPeriods,
  getImportBasis,
  getPastImports,
  importRows,
  undoImport,
});
