import { skipToken, useQuery } from '@tanstack/react-query';
import { staff, type InputOf } from '../client';
import { useWrite } from '../use-write';

const fetchTwins = (input: InputOf<'findContactTwins'>) =>
  staff.call((client) => client.queries.findContactTwins({ input }));

export type Twin = Awaited<ReturnType<typeof fetchTwins>>[number];

/** It reads every contact, so it is asked once per visit and `state`, and not after each write. */
export const useTwins = (person: InputOf<'findContactTwins'> | undefined, state?: unknown) =>
  useQuery({
    queryKey: ['twins', person, state],
    queryFn: person ? () => fetchTwins(person) : skipToken,
    staleTime: 'static',
    gcTime: 0,
  });

async function fetchHeirId(id: string): Promise<string | null> {
  const filter = { mergedIds: { contains: id } };
  const heirs = await staff.all((client, page) =>
    client.models.Contact.list({ ...page, filter, selectionSet: ['id'] }),
  );
  return heirs[0]?.id ?? null;
}

/** The contact that the one with this id was merged into; null where there is none. */
export const useHeirId = (id: string) =>
  useQuery({ queryKey: ['heir', id], queryFn: () => fetchHeirId(id), gcTime: 0 });

export const useMergeContacts = () =>
  useWrite((input: InputOf<'mergeContacts'>) =>
    staff.call((client) => client.mutations.mergeContacts({ input })),
  );
