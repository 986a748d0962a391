import { QueryClient } from '@tanstack/react-query';
import { retriesOnce } from '#api/post';

// Offline, a request must fail and say so. By default it would wait silently for the network.
const defaultOptions = {
  queries: { retry: retriesOnce, networkMode: 'always', refetchOnReconnect: true },
  mutations: { networkMode: 'always' },
} as const;

export const createQueryClient = () => new QueryClient({ defaultOptions });
