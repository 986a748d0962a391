import { staff } from '../client';
import { useWrite } from '../use-write';

export const useSettleExpiredInvoices = () =>
  useWrite((remove: boolean) =>
    staff.call((client) => client.mutations.settleExpiredInvoices({ remove })),
  );
