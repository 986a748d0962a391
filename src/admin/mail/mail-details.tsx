import type { ReactNode } from 'react';
import type { Row } from '../../api/client';

export const MailDetails: (props: {
  communication: Row<'ContactCommunication'>;
}) => ReactNode = () => null;
