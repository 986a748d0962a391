import { staff, type InputOf, type Row } from '../client';
import { useWrite } from '../use-write';

export const useSaveServiceCategory = () =>
  useWrite((input: InputOf<'saveServiceCategory'>) =>
    staff.call((client) => client.mutations.saveServiceCategory({ input })),
  );

export const useSaveServiceItem = () =>
  useWrite((input: InputOf<'saveServiceItem'>) =>
    staff.call((client) => client.mutations.saveServiceItem({ input })),
  );

export const useDeleteServiceItem = () =>
  useWrite((id: string) => staff.find((client) => client.models.ServiceItem.delete({ id })));

export const fetchServiceCategory = (id: string): Promise<Row<'ServiceCategory'> | null> =>
  staff.find((client) => client.models.ServiceCategory.get({ id }));

export const fetchServiceItem = (id: string): Promise<Row<'ServiceItem'> | null> =>
  staff.find((client) => client.models.ServiceItem.get({ id }));
