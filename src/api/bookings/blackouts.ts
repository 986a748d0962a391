import { useQuery } from '@tanstack/react-query';
import { staff, type InputOf, type Row } from '../client';
import { useWrite } from '../use-write';

export type Blackout = Row<'BlackoutDay'>;

async function fetchBlackouts(): Promise<Blackout[]> {
  const blackouts = await staff.all((client, page) => client.models.BlackoutDay.list(page));
  return blackouts.sort((a, b) => a.startDate.localeCompare(b.startDate));
}

export const useBlackouts = () => useQuery({ queryKey: ['blackouts'], queryFn: fetchBlackouts });

export const fetchBlackout = (id: string): Promise<Blackout | null> =>
  staff.find((client) => client.models.BlackoutDay.get({ id }));

export const useCreateBlackout = () =>
  useWrite((input: InputOf<'createBlackoutDay'>) =>
    staff.call((client) => client.mutations.createBlackoutDay({ input })),
  );

export const useUpdateBlackout = () =>
  useWrite((input: InputOf<'updateBlackoutDay'>) =>
    staff.call((client) => client.mutations.updateBlackoutDay({ input })),
  );

export const useDeleteBlackout = () =>
  useWrite((id: string) =>
    staff.call((client) => client.mutations.deleteBlackoutDay({ input: { id } })),
  );
