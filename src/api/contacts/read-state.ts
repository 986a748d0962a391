import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { staff } from '../client';

const COUNTS_KEY = ['read-counts'];
const idsKey = (contactId: string) => ['read-ids', contactId];

/** How many incoming messages the user has read, by contact. */
export const useReadCounts = (userId: string) =>
  useQuery({
    queryKey: COUNTS_KEY,
    queryFn: async () => {
      const statuses = await staff.all((client, page) =>
        client.models.ContactUserStatus.userStatusesByUser(
          { userId },
          { ...page, selectionSet: ['contactId', 'readCount'] },
        ),
      );
      return new Map(statuses.map(({ contactId, readCount }) => [contactId, readCount]));
    },
    refetchInterval: 60_000,
  });

/** The messages of one contact that the user has read. */
export const useReadIds = (contactId: string, userId: string) =>
  useQuery({
    queryKey: idsKey(contactId),
    queryFn: async () => {
      const records = await staff.all((client, page) =>
        client.models.UserReadStatus.readStatusesByContact(
          { contactId, userId: { eq: userId } },
          { ...page, selectionSet: ['communicationId'] },
        ),
      );
      return records.map(({ communicationId }) => communicationId);
    },
  });

/** The answer goes straight into the cache: an index read now might not know of it yet. */
export function useSetReadState(contactId: string) {
  const queries = useQueryClient();
  return useMutation({
    scope: { id: `read-state-${contactId}` },
    mutationFn: (change: { communicationIds: string[]; read: boolean }) =>
      staff.call((client) => client.mutations.setReadState({ input: { contactId, ...change } })),
    onSuccess: async ({ readCount }, { communicationIds, read }) => {
      await queries.cancelQueries({ queryKey: idsKey(contactId) });
      queries.setQueryData<string[]>(idsKey(contactId), (ids = []) => [
        ...ids.filter((id) => !communicationIds.includes(id)),
        ...(read ? communicationIds : []),
      ]);
      queries.setQueryData<Map<string, number>>(
        COUNTS_KEY,
        (counts) => counts && new Map(counts).set(contactId, readCount),
      );
    },
  });
}
