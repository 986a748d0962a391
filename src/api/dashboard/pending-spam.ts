import { useQuery } from '@tanstack/react-query';
import { staff } from '../client';

async function countPendingSpam(): Promise<number> {
  const entries = await staff.all((client, page) =>
    client.models.SpamCommunication.spamByReview(
      { reviewStatus: 'PENDING' },
      { ...page, selectionSet: ['id'] },
    ),
  );
  return entries.length;
}

export const usePendingSpamCount = () =>
  useQuery({
    queryKey: ['pending-spam-count'],
    queryFn: countPendingSpam,
    refetchInterval: 60_000,
  });
