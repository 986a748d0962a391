import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { staff } from '../client';
import { CONTACT_LIST } from '../lists/find-contacts';

const idsKey = (contactId: string) => ['read-ids', contactId];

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
    onSuccess: async (_, { communicationIds, read }) => {
      await queries.cancelQueries({ queryKey: idsKey(contactId) });
      queries.setQueryData<string[]>(idsKey(contactId), (ids = []) => [
        ...ids.filter((id) => !communicationIds.includes(id)),
        ...(read ? communicationIds : []),
      ]);
      void queries.invalidateQueries({ queryKey: [CONTACT_LIST] });
    },
  });
}
