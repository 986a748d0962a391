import type { Schema } from '#amplify/data/resource';
import type { OperationName } from '#amplify/data/rows';
import { SESSION_ENDED } from '#domain/users/session-ended';
import { ApiError, toApiError } from './api-error';
import { connect, type Client } from './connect';
import { loadStaffApi } from './load-staff-api';
import { onceUnlessFailed } from './once-unless-failed';

export { ALL, type Row } from '#amplify/data/rows';

/** The `input` argument of a custom operation. */
export type InputOf<Name extends OperationName> = Schema[Name]['args'] extends {
  input: infer Input;
}
  ? Input
  : never;

export const connectBackend = onceUnlessFailed(async () => connect(await loadStaffApi()));

/** Told when the server has refused a request because its session has been ended. */
export const sessionEndListeners = new Set<() => void>();

interface Answer<Data> {
  data: Data;
  nextToken?: string | null;
}

/** Every failure is thrown, so that it never looks "empty". */
async function answer<Data>(send: (client: Client) => Promise<Answer<Data>>) {
  try {
    return await send(await connectBackend());
  } catch (thrown) {
    const error = toApiError(thrown);
    if (error.message === SESSION_ENDED) for (const listener of sessionEndListeners) listener();
    throw error;
  }
}

/** Requests as the signed-in user. Visitors have `ask` and `usePublished`. */
export const staff = {
  /** One page, with its `nextToken`. */
  page: answer,

  /** A record that may not exist. */
  async find<Data>(send: (client: Client) => Promise<Answer<Data>>) {
    return (await answer(send)).data ?? null;
  },

  async call<Data>(send: (client: Client) => Promise<Answer<Data>>): Promise<NonNullable<Data>> {
    const { data } = await answer(send);
    if (data == null) throw new ApiError('FAILED', 'Der Server hat keine Antwort geliefert.');
    return data;
  },

  /** Every page: even an empty one may be followed by more. */
  async all<Item>(
    send: (client: Client, page: { limit: number; nextToken?: string }) => Promise<Answer<Item[]>>,
  ): Promise<Item[]> {
    const items: Item[] = [];
    let nextToken: string | undefined;
    do {
      const page = await answer((client) => send(client, { limit: 1000, nextToken }));
      items.push(...page.data);
      nextToken = page.nextToken ?? undefined;
    } while (nextToken);
    return items;
  },
};
