import { useQuery } from '@tanstack/react-query';
import { staff } from '../client';
import { useWrite } from '../use-write';

export const useExpiredInvoiceYears = () =>
  useQuery({
    queryKey: ['expired-invoice-years'],
    queryFn: () => staff.call((client) => client.queries.getExpiredInvoiceYears()),
  });

export const useSettleExpiredInvoices = () =>
  useWrite((remove: boolean) =>
    staff.call((client) => client.mutations.settleExpiredInvoices({ remove })),
  );
