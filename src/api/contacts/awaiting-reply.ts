import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ALL, staff } from '../client';

const FIELDS = ['id', 'firstName', 'lastName', 'awaitingReplySince'] as const;

/** Takes the latest, so that a pile of old ones cannot hide today's; lists the oldest first. */
async function listAwaitingReply(limit: number) {
  const { data } = await staff.page((client) =>
    client.models.Contact.contactsAwaitingReply(
      { listKey: ALL },
      { limit: limit + 1, sortDirection: 'DESC', selectionSet: FIELDS },
    ),
  );
  return { contacts: data.slice(0, limit).reverse(), hasOlder: data.length > limit };
}

export const useAwaitingReply = (limit: number) =>
  useQuery({
    queryKey: ['awaiting-reply', limit],
    queryFn: () => listAwaitingReply(limit),
    placeholderData: keepPreviousData,
    refetchInterval: 60_000,
  });
