import { staff, type InputOf, type Row } from '../client';
import { useWrite } from '../use-write';

export const useSaveCommunication = () =>
  useWrite((input: InputOf<'saveContactCommunication'>) =>
    staff.call((client) => client.mutations.saveContactCommunication({ input })),
  );

export const useDeleteCommunication = () =>
  useWrite((input: InputOf<'deleteContactCommunication'>) =>
    staff.call((client) => client.mutations.deleteContactCommunication({ input })),
  );

export const fetchCommunication = (id: string): Promise<Row<'ContactCommunication'> | null> =>
  staff.find((client) => client.models.ContactCommunication.get({ id }));

export type MailTarget = Omit<InputOf<'assignMail'>, 'id'>;

export const useAssignMail = () =>
  useWrite((input: InputOf<'assignMail'>) =>
    staff.call((client) => client.mutations.assignMail({ input })),
  );
