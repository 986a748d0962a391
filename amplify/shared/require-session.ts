import {
  AdminGetUserCommand,
  AdminListGroupsForUserCommand,
  CognitoIdentityProviderClient,
  GetUserCommand,
} from '@aws-sdk/client-cognito-identity-provider';
import { Refusal } from '#domain/refusal';
import { roleOf } from '#domain/users/roles';
import { SESSION_ENDED } from '#domain/users/session-ended';
import { environment } from './environment';
import { reportFailure } from './report-failure';

/** What AppSync has read from a token whose signature and expiry it has checked. */
export interface Identity {
  sub?: string;
  groups?: string[] | null;
  claims?: { token_use?: string; iat?: number };
}

const TIMEOUT_MS = 4000;
const ANSWERS_OF_NO = ['NotAuthorizedException', 'UserNotFoundException'];

const cognito = new CognitoIdentityProviderClient();
const inTime = () => ({ abortSignal: AbortSignal.timeout(TIMEOUT_MS) });
const userOf = ({ sub }: Identity) => ({ UserPoolId: environment('USER_POOL_ID'), Username: sub });

async function isAlive(identity: Identity, token: string): Promise<boolean> {
  const { token_use: use, iat: issuedAt = 0 } = identity.claims ?? {};
  if (use !== 'id') {
    // The pool refuses the token of a revoked session, and every token of a disabled user.
    await cognito.send(new GetUserCommand({ AccessToken: token }), inTime());
    return true;
  }
  // AppSync takes ID tokens too, about which the pool cannot be asked. So such a token must be no
  // older than the last change to its user, and `endSessions` makes one.
  const user = await cognito.send(new AdminGetUserCommand(userOf(identity)), inTime());
  const changedAt = Math.floor((user.UserLastModifiedDate?.getTime() ?? 0) / 1000);
  return user.Enabled === true && issuedAt >= changedAt;
}

async function hasItsRole(identity: Identity): Promise<boolean> {
  const command = new AdminListGroupsForUserCommand(userOf(identity));
  const { Groups = [] } = await cognito.send(command, inTime());
  const claimed = roleOf(identity.groups ?? []);
  const held = roleOf(Groups.map(({ GroupName }) => GroupName));
  return !claimed || held === claimed || held === 'ADMIN';
}

/** Asks the user pool, anew for each request, whether what a token says still holds. */
export async function requireSession(identity: Identity, authorization = ''): Promise<void> {
  const token = authorization.replace(/^Bearer /, '');
  const answers = await Promise.all([isAlive(identity, token), hasItsRole(identity)]).catch(
    (error: unknown) => {
      if (error instanceof Error && ANSWERS_OF_NO.includes(error.name)) {
        // It ran out on the way here, which is no reason to throw a form away.
        if (!/expired/i.test(error.message)) return [false];
      } else reportFailure('Checking a session', error);
      throw new Refusal(
        'FAILED',
        'Der Anmeldedienst konnte Ihre Anmeldung gerade nicht bestätigen. Es wurde nichts geändert. Bitte versuchen Sie es gleich noch einmal.',
      );
    },
  );
  if (answers.includes(false)) throw new Refusal('FORBIDDEN', SESSION_ENDED);
}
