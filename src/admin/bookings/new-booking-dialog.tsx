import type { ReactNode } from 'react';
import type { BookingPrefill } from './booking-prefill';

export const NewBookingDialog: (props: {
  prefill: BookingPrefill;
  onClose: () => void;
}) => ReactNode = () => null;
