import { encodeRefusal, Refusal } from '#domain/refusal';
import type { Schema } from '../data/resource';
import type { OperationName, ResultOf } from '../data/rows';
import { reportFailure } from './report-failure';
import { requireRestored } from './restore-mark';
import { CHECK_SESSION } from './sessions/needs';
import { requireSession, type Identity } from './require-session';
import { sourceAddressIn } from './source-address';

export interface Caller {
  /** Undefined for the holder of the API key. */
  userId: string | undefined;
  isAdmin: boolean;
  sourceAddress: string;
}

export type Operation<Name extends OperationName> = (
  args: Schema[Name]['args'],
  caller: Caller,
) => Promise<ResultOf<Name>>;

export interface ResolverEvent {
  fieldName: string;
  arguments: unknown;
  identity?: Identity | null;
  request?: { headers?: Record<string, string | undefined> };
}

function callerOf({ identity, request }: ResolverEvent): Caller {
  return {
    userId: identity?.sub,
    isAdmin: identity?.groups?.includes('admin') ?? false,
    sourceAddress: sourceAddressIn(request?.headers?.['x-forwarded-for']),
  };
}

interface Options {
  /** For operations that are right on half-restored data too. All others are refused meanwhile. */
  duringRestore?: boolean;
}

const UNEXPECTED = new Refusal(
  'FAILED',
  'Auf dem Server ist ein Fehler aufgetreten. Bitte versuchen Sie es gleich noch einmal.',
);

/**
 * A function's handler. AppSync has checked the token against each operation's rule. A token
 * outlives a lock-out or a demotion, so no operation runs before the user pool has confirmed it.
 */
export function resolver(
  operations: { [Name in OperationName]?: Operation<Name> },
  { duringRestore }: Options = {},
) {
  const byName = operations as Record<string, (args: unknown, caller: Caller) => Promise<unknown>>;
  return async (event: ResolverEvent): Promise<unknown> => {
    try {
      const { identity, request } = event;
      if (identity?.sub) await requireSession(identity, request?.headers?.authorization);
      if (event.fieldName === CHECK_SESSION) return {};
      const operation = byName[event.fieldName];
      if (!operation) throw new Error('This function has no such operation');
      if (!duringRestore) await requireRestored();
      return await operation(event.arguments, callerOf(event));
    } catch (error) {
      // The cause stays in the log: it may name tables or hold a guest's data.
      if (!(error instanceof Refusal)) reportFailure(event.fieldName, error);
      throw new Error(encodeRefusal(error instanceof Refusal ? error : UNEXPECTED));
    }
  };
}

/** For a `save…` that editors may use to update, but not to create. */
export function requireAdmin(caller: Caller): void {
  if (!caller.isAdmin) throw new Refusal('FORBIDDEN', 'Das dürfen nur Administratoren.');
}
