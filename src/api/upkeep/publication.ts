import { useQuery } from '@tanstack/react-query';
import { PUBLICATION_ID } from '#domain/publishing/next-step';
import { staff } from '../client';

/** When the public site was last published, and how that stands. Null until the first look at it. */
export const usePublication = () =>
  useQuery({
    queryKey: ['publication'],
    refetchInterval: 120_000,
    queryFn: () => staff.find((client) => client.models.Publication.get({ id: PUBLICATION_ID })),
  });
