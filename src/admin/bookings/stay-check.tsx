import type { ReactNode } from 'react';
import type { BookingPrefill } from './booking-prefill';

export const StayCheck: (props: { prefill: BookingPrefill }) => ReactNode = () => null;
