import type { ReactNode } from 'react';
import type { Row } from '../../api/client';

export const SendMailDialog: (props: {
  contact?: Row<'Contact'>;
  replyTo?: Row<'ContactCommunication'>;
  onClose: () => void;
}) => ReactNode = () => null;
