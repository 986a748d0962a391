import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { AlertContainer } from '../ui/alert-container';

// Offline, a request must fail and say so. By default it would wait silently for the network.
const defaultOptions = {
  queries: { retry: 1, networkMode: 'always', refetchOnReconnect: true },
  mutations: { networkMode: 'always' },
} as const;

export function Providers({ children }: { children: ReactNode }) {
  const [client] = useState(() => new QueryClient({ defaultOptions }));
  return (
    <QueryClientProvider client={client}>
      {children}
      <AlertContainer />
    </QueryClientProvider>
  );
}
