import type { Schema } from '#amplify/data/resource';
import { ApiError, toApiError } from '../api-error';
import { loadApi } from './built-in';
import { post } from '../post';
import type { VisitorOperation } from './public-api';

/** Calls an operation as a visitor, without the Amplify client. */
export async function ask<Name extends VisitorOperation>(
  name: Name,
  args: Schema[Name]['args'],
): Promise<NonNullable<Schema[Name]['returnType']>> {
  try {
    const api = await loadApi();
    const data = await post<Record<Name, Schema[Name]['returnType']>>(
      api,
      api.operations[name],
      args,
    );
    const result = data[name];
    if (result == null) throw new ApiError('FAILED', 'Der Server hat keine Antwort geliefert.');
    return result;
  } catch (thrown) {
    throw toApiError(thrown);
  }
}
