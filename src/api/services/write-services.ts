import { staff, type InputOf } from '../client';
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
