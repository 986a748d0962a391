import { toApiError } from '../api-error';
import type { PublicApi } from './public-api';

/** AppSync itself gives up after 30 s. */
const PATIENCE_MS = 35_000;

/** One plain request by API key, in the browser or in Node. Every failure is thrown, in German. */
export async function post<Data>(
  { url, key }: Pick<PublicApi, 'url' | 'key'>,
  query: string,
  variables: object,
): Promise<Data> {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'x-api-key': key },
    body: JSON.stringify({ query, variables }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch((cause: unknown) => {
    throw toApiError({ name: 'NetworkError', cause });
  });
  const answer = (await response.json().catch(() => ({}))) as { data?: Data; errors?: unknown[] };
  if (answer.errors?.length || !answer.data) throw toApiError(answer);
  return answer.data;
}
