import { useQuery } from '@tanstack/react-query';
import { staff, type InputOf } from '../client';
import { useWrite } from '../use-write';

async function listUsers() {
  const users = await staff.call((client) => client.queries.listUsers());
  return users.flatMap((user) => user ?? []);
}

export type StaffUser = Awaited<ReturnType<typeof listUsers>>[number];

export const useUsers = () => useQuery({ queryKey: ['users'], queryFn: listUsers });

export const useSaveUser = () =>
  useWrite((input: InputOf<'saveUser'>) =>
    staff.call((client) => client.mutations.saveUser({ input })),
  );
