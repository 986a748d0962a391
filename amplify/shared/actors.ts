import {
  AdminGetUserCommand,
  CognitoIdentityProviderClient,
} from '@aws-sdk/client-cognito-identity-provider';
import { environment } from './environment';
import { reportFailure } from './report-failure';
import type { Caller } from './resolver';

/** Who a booking's history names for a change. */
export interface Actor {
  id: string;
  name: string;
}

export const GUEST: Actor = { id: 'guest', name: 'Gast' };
export const SYSTEM: Actor = { id: 'system', name: 'Automatisch' };

const cognito = new CognitoIdentityProviderClient();
const names = new Map<string, string>();

async function nameOf(userId: string): Promise<string | undefined> {
  try {
    const { UserAttributes } = await cognito.send(
      new AdminGetUserCommand({ UserPoolId: environment('USER_POOL_ID'), Username: userId }),
      { abortSignal: AbortSignal.timeout(4000) },
    );
    return UserAttributes?.find(({ Name }) => Name === 'email')?.Value;
  } catch (error) {
    // A missing name is no reason to lose a booking: the history still holds the id.
    reportFailure('Looking up a user', error);
    return undefined;
  }
}

/** Access tokens carry no address, so it is looked up. Needs `AdminGetUser`. */
export async function actorOf({ userId }: Caller): Promise<Actor> {
  if (!userId) return GUEST;
  const name = names.get(userId) ?? (await nameOf(userId));
  if (name) names.set(userId, name);
  return { id: userId, name: name ?? 'Gastgeber' };
}
