import { randomBytes, randomUUID } from 'node:crypto';
import type {
  InitiateAuthRequest,
  RespondToAuthChallengeRequest,
} from '@aws-sdk/client-cognito-identity-provider';
import { AwsError, unsupported } from '../aws/service';
import { realNow } from '../clock';
import { beginExchange, verifierOf } from './srp';
import { notAuthorized, type Tokens } from './tokens';
import { isTotpCode } from './totp';
import { randomPassword, type User, type UserPool } from './user-pool';

type Responses = Record<string, string | undefined>;
type Check = (responses: Responses) => Promise<object> | object;

const CHALLENGE_LIFETIME_MS = 3 * 60_000;

export const wrongPassword = () => notAuthorized('Incorrect username or password.');

/** Signing in: the password by SRP, then a new password or a TOTP code where one is due. */
export function signInOperations(pool: UserPool, tokens: Tokens) {
  const open = new Map<string, { name: string; expiresAt: number; check: Check }>();

  function challenge(name: string, parameters: object, check: Check) {
    const Session = randomBytes(32).toString('base64');
    open.set(Session, { name, check, expiresAt: realNow() + CHALLENGE_LIFETIME_MS });
    return { ChallengeName: name, Session, ChallengeParameters: parameters };
  }

  const finish = async (user: User) => ({ AuthenticationResult: await tokens.beginSession(user) });

  function afterPassword(user: User): Promise<object> | object {
    if (!user.enabled) throw notAuthorized('User is disabled.');
    if (user.mustChangePassword) {
      const userAttributes = JSON.stringify({ email: user.email });
      return challenge(
        'NEW_PASSWORD_REQUIRED',
        { requiredAttributes: '[]', userAttributes },
        (given) => {
          pool.setPassword(user, given.NEW_PASSWORD);
          return afterPassword(user);
        },
      );
    }
    if (!user.totp.enabled) return finish(user);
    return challenge('SOFTWARE_TOKEN_MFA', {}, (given) => {
      if (isTotpCode(user.totp.secret, given.SOFTWARE_TOKEN_MFA_CODE)) return finish(user);
      throw new AwsError('CodeMismatchException', 'Invalid code received for user');
    });
  }

  function passwordChallenge(user: User | undefined, clientKey = '0') {
    // An unknown address gets a challenge too, so that nobody learns which ones exist.
    const id = user?.id ?? randomUUID();
    const verifier = user?.verifier ?? verifierOf(id, randomPassword());
    const { parameters, isProved } = beginExchange(pool.identityOf(id), verifier, clientKey);
    return challenge(
      'PASSWORD_VERIFIER',
      { ...parameters, USER_ID_FOR_SRP: id, USERNAME: id },
      (given) => {
        if (user && isProved(given.TIMESTAMP ?? '', given.PASSWORD_CLAIM_SIGNATURE ?? '')) {
          return afterPassword(user);
        }
        throw wrongPassword();
      },
    );
  }

  return {
    async InitiateAuth({ AuthFlow, AuthParameters: given = {} }: InitiateAuthRequest) {
      const user = pool.find(given.USERNAME);
      if (AuthFlow === 'USER_SRP_AUTH') return passwordChallenge(user, given.SRP_A);
      if (AuthFlow === 'REFRESH_TOKEN_AUTH') {
        return { AuthenticationResult: await tokens.refresh(given.REFRESH_TOKEN) };
      }
      if (AuthFlow !== 'USER_PASSWORD_AUTH') throw unsupported(`the sign-in flow ${AuthFlow}`);
      if (user && pool.hasPassword(user, given.PASSWORD)) return afterPassword(user);
      throw wrongPassword();
    },

    async RespondToAuthChallenge({
      Session = '',
      ChallengeName,
      ChallengeResponses = {},
    }: RespondToAuthChallengeRequest) {
      const asked = open.get(Session);
      if (!asked || asked.name !== ChallengeName || asked.expiresAt < realNow()) {
        throw notAuthorized('Invalid session for the user, session is expired.');
      }
      const result = await asked.check(ChallengeResponses);
      open.delete(Session);
      return result;
    },

    GetTokensFromRefreshToken: async ({ RefreshToken }: { RefreshToken?: string }) => ({
      AuthenticationResult: await tokens.refresh(RefreshToken),
    }),

    RevokeToken({ Token }: { Token?: string }) {
      for (const user of pool.state.users) {
        user.sessions = user.sessions.filter(({ refreshToken }) => refreshToken !== Token);
      }
    },
  };
}
