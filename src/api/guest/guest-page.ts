import { keepPreviousData, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { GuestPage } from '#domain/offers/guest-page';
import { hasCode } from '../api-error';
import type { InputOf } from '../client';
import { ask } from '../public/ask';
import { retriesOnce } from '../post';

const keyOf = (token: string) => ['guest-page', token];

export const fetchGuestPage = (token: string, childAges?: number[]): Promise<GuestPage> =>
  ask('getGuestPage', { token, childAges });

/** With `childAges`, an open offer is priced for those ages. */
export const useGuestPage = (token: string, childAges?: number[]) =>
  useQuery({
    queryKey: [...keyOf(token), childAges],
    queryFn: () => fetchGuestPage(token, childAges),
    placeholderData: childAges && keepPreviousData,
    retry: (failures, error) => retriesOnce(failures, error) && !hasCode(error, 'NOT_FOUND'),
  });

/** A write answers with the new page. A refusal usually means that the one shown is out of date. */
function useGuestWrite<Input>(token: string, write: (input: Input) => Promise<GuestPage>) {
  const queries = useQueryClient();
  const filter = { queryKey: keyOf(token) };
  return useMutation({
    mutationFn: write,
    onSuccess: async (page) => {
      await queries.cancelQueries(filter);
      queries.setQueriesData(filter, page);
    },
    onError: () => queries.invalidateQueries(filter),
  });
}

export const useAnswerOffer = (token: string) =>
  useGuestWrite(token, (input: Omit<InputOf<'answerOffer'>, 'token'>) =>
    ask('answerOffer', { input: { ...input, token } }),
  );

export const useSaveGuestOrder = (token: string) =>
  useGuestWrite(token, (input: Omit<InputOf<'saveGuestOrder'>, 'token'>) =>
    ask('saveGuestOrder', { input: { ...input, token } }),
  );

export const useSaveGuestCheckIn = (token: string) =>
  useGuestWrite(token, (input: Omit<InputOf<'saveGuestCheckIn'>, 'token'>) =>
    ask('saveGuestCheckIn', { input: { ...input, token } }),
  );
