import type { ReactNode } from 'react';
import type { Row } from '../../api/client';

export const GuestPanel: (props: { booking: Row<'Booking'> }) => ReactNode = () => null;
