import { useMutation } from '@tanstack/react-query';
import { staff, type InputOf } from '../client';
import { useWrite } from '../use-write';

export const useCreateContact = () =>
  useWrite((input: InputOf<'createContact'>) =>
    staff.call((client) => client.mutations.createContact({ input })),
  );

export const useUpdateContact = () =>
  useWrite((input: InputOf<'updateContact'>) =>
    staff.call((client) => client.mutations.updateContact({ input })),
  );

export const useDeleteContact = () =>
  useWrite((input: InputOf<'deleteContact'>) =>
    staff.call((client) => client.mutations.deleteContact({ input })),
  );

export const useDiscardContact = () =>
  useWrite((mailId: string) => staff.call((client) => client.mutations.discardContact({ mailId })));

export const useExportContact = () =>
  useMutation({
    mutationFn: (id: string) => staff.call((client) => client.mutations.exportContact({ id })),
  });
