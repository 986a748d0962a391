import type { ReactNode } from 'react';

export const ImportedStayDialog: (props: {
  stayId: string;
  onClose: () => void;
}) => ReactNode = () => null;
