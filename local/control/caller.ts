import { SOURCE_HEADER } from '../appsync/source-header';
import type { Documents } from './documents';

export interface Attempt<T> {
  status: number;
  data: T | null;
  /** Empty on success. */
  errors: { message: string; errorType?: string }[];
}

/**
 * Calls the API as one visitor or user. `operation` is either the name of a query or mutation,
 * which gives that field's value, or a whole document, which gives its data.
 */
export class Caller {
  constructor(
    private readonly url: string,
    private readonly documents: Documents,
    readonly headers: Record<string, string>,
    /** Undefined for a visitor. */
    readonly userId?: string,
    /** Gives a new token when this one has run out, as a browser would get one. */
    private readonly renew?: () => Promise<string | undefined>,
  ) {}

  /** Throws the API's error messages. */
  async call<T = unknown>(
    operation: string,
    variables: object = {},
    selection?: string,
  ): Promise<T> {
    const { data, errors } = await this.attempt<T>(operation, variables, selection);
    if (errors.length > 0) throw new Error(errors.map(({ message }) => message).join('\n'));
    return data as T;
  }

  /** Returns the API's errors. */
  async attempt<T = unknown>(
    operation: string,
    variables: object = {},
    selection?: string,
  ): Promise<Attempt<T>> {
    const byName = /^\w+$/.test(operation);
    const query = byName ? this.documents.of(operation, selection) : operation;
    const response = await fetch(this.url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...this.headers },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors = [] } = (await response.json()) as Partial<
      Attempt<Record<string, unknown>>
    >;
    const expired = response.status === 401 && /expired/.test(errors[0]?.message ?? '');
    const authorization = expired && (await this.renew?.());
    if (authorization) {
      Object.assign(this.headers, { authorization });
      return this.attempt(operation, variables, selection);
    }
    return {
      status: response.status,
      data: ((byName ? data?.[operation] : data) ?? null) as T | null,
      errors,
    };
  }

  /** The items of every page of a list. */
  async list<T = unknown>(operation: string, variables: object = {}): Promise<T[]> {
    const items: T[] = [];
    let nextToken: string | null = null;
    do {
      const page: { items: T[]; nextToken: string | null } = await this.call(operation, {
        ...variables,
        nextToken,
      });
      items.push(...page.items);
      nextToken = page.nextToken;
    } while (nextToken);
    return items;
  }

  with(headers: Record<string, string>): Caller {
    const renew = headers.authorization ? undefined : this.renew;
    return new Caller(
      this.url,
      this.documents,
      { ...this.headers, ...headers },
      this.userId,
      renew,
    );
  }

  /** The same caller at another IP address. */
  from(address: string): Caller {
    return this.with({ [SOURCE_HEADER]: address });
  }
}
