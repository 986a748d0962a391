import { useQuery } from '@tanstack/react-query';
import { staff } from '../client';
import { useWrite } from '../use-write';

/** The open matters of the backend itself, by their id in `UPKEEP`. There are three at most. */
export function useUpkeep() {
  return useQuery({
    queryKey: ['upkeep'],
    refetchInterval: 120_000,
    async queryFn() {
      const rows = await staff.all((client, page) => client.models.Upkeep.list(page));
      return new Map(rows.map(({ id, findings }) => [id, findings]));
    },
  });
}

export const useSettleUpkeep = () =>
  useWrite((id: string) =>
    staff.call((client) => client.mutations.settleUpkeep({ input: { id } })),
  );
