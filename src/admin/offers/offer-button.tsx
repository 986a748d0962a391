import type { ReactNode } from 'react';
import type { BookingPrefill } from '../bookings/booking-prefill';

export const OfferButton: (props: { prefill: BookingPrefill }) => ReactNode = () => null;
