import type { ReactNode } from 'react';

export const ContactBookings: (props: { contactId: string }) => ReactNode = () => null;
