import { toApiError } from './api-error';

/** A read can be repeated. A write gets longer than the 30 s after which AppSync gives up. */
export const PATIENCE_MS = { read: 12_000, write: 35_000 };

export type Endpoint = { url: string; patienceMs?: number } & ({ key: string } | { token: string });

/** One plain request by API key or a user's token, in the browser or in Node. Every failure is thrown, in German. */
export async function post<Data>(
  { url, patienceMs, ...caller }: Endpoint,
  query: string,
  variables: object,
): Promise<Data> {
  const signal = AbortSignal.timeout(
    patienceMs ?? PATIENCE_MS[query.startsWith('mutation') ? 'write' : 'read'],
  );
  const unreachable = (cause: unknown) => {
    throw toApiError({ name: 'NetworkError', cause, timedOut: signal.aborted });
  };
  const response = await fetch(url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...('key' in caller ? { 'x-api-key': caller.key } : { authorization: caller.token }),
    },
    body: JSON.stringify({ query, variables }),
    signal,
  }).catch(unreachable);
  const answer = (await response
    .json()
    .catch((error: unknown) => (error instanceof SyntaxError ? {} : unreachable(error)))) as {
    data?: Data;
    errors?: unknown[];
  };
  if (answer.errors?.length || !answer.data) throw toApiError(answer);
  return answer.data;
}

/** One silent repeat, but none after a time-out: that would double the wait. */
export const retriesOnce = (failures: number, error: Error): boolean =>
  failures < 1 && !(error.cause as { timedOut?: boolean } | undefined)?.timedOut;
