import { staff, type InputOf } from '../client';
import { useWrite } from '../use-write';

export const useSaveCommunication = () =>
  useWrite((input: InputOf<'saveContactCommunication'>) =>
    staff.call((client) => client.mutations.saveContactCommunication({ input })),
  );

export const useDeleteCommunication = () =>
  useWrite((input: InputOf<'deleteContactCommunication'>) =>
    staff.call((client) => client.mutations.deleteContactCommunication({ input })),
  );
