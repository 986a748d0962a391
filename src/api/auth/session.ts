import { useQuery, useQueryClient, type QueryClient } from '@tanstack/react-query';
import { fetchAuthSession, signOut } from 'aws-amplify/auth';
import { Hub } from 'aws-amplify/utils';
import { useEffect, useState } from 'react';
import { roleOf, type Role } from '#domain/users/roles';
import { hasCode } from '../api-error';
import { connectBackend, sessionEndListeners } from '../client';

export interface Account {
  userId: string;
  email: string;
  /** Null for a user in neither staff group. */
  role: Role | null;
}

export const ACCOUNT_KEY = ['account'] as const;
const CHECK_EVERY_MS = 60_000;

/** Who is signed in, with the tokens refreshed if need be; null for nobody. */
export async function currentAccount(forceRefresh = false): Promise<Account | null> {
  await connectBackend();
  const { tokens } = await fetchAuthSession({ forceRefresh });
  const { sub, 'cognito:groups': groups } = tokens?.accessToken.payload ?? {};
  if (!sub) return null;
  const email = tokens?.idToken?.payload.email;
  return {
    userId: sub,
    email: typeof email === 'string' ? email : '',
    role: roleOf(Array.isArray(groups) ? groups : []),
  };
}

export async function endSession(): Promise<void> {
  await connectBackend();
  await signOut();
}

function refreshAccount(client: QueryClient): Promise<void> {
  return client.prefetchQuery({ queryKey: ACCOUNT_KEY, queryFn: () => currentAccount(true) });
}

/** How Cognito refuses new tokens to a session that was ended, rather than one that ran out. */
const ENDED = /revoked|disabled|deleted|does not exist/i;

/** True from the first sign that this session has been ended, here or elsewhere. */
export function useSessionEnded(): boolean {
  const [ended, setEnded] = useState(false);
  useEffect(() => {
    const end = () => setEnded(true);
    sessionEndListeners.add(end);
    const stop = Hub.listen('auth', ({ payload }) => {
      if (payload.event !== 'tokenRefresh_failure') return;
      if (ENDED.test(payload.data?.error?.message ?? '')) end();
    });
    return () => {
      sessionEndListeners.delete(end);
      stop();
    };
  }, []);
  return ended;
}

/** The account, checked again whenever a request is turned away for want of a session. */
export function useAccount() {
  const client = useQueryClient();

  useEffect(() => {
    const recheck = (event: { type: string; action?: { type: string; error?: unknown } }) => {
      if (event.action?.type !== 'error' || !hasCode(event.action.error, 'SIGNED_OUT')) return;
      void refreshAccount(client);
    };
    const stops = [
      client.getQueryCache().subscribe(recheck),
      client.getMutationCache().subscribe(recheck),
    ];
    return () => stops.forEach((stop) => stop());
  }, [client]);

  return useQuery({
    queryKey: ACCOUNT_KEY,
    queryFn: () => currentAccount(),
    refetchInterval: CHECK_EVERY_MS,
    retry: false,
  });
}

/** Changes who the app takes to be signed in. */
export function useSetAccount() {
  const client = useQueryClient();
  return (account: Account | null) => client.setQueryData(ACCOUNT_KEY, account);
}
