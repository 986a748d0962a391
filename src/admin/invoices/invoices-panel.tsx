import type { ReactNode } from 'react';
import type { Row } from '../../api/client';

export const InvoicesPanel: (props: { booking: Row<'Booking'> }) => ReactNode = () => null;
