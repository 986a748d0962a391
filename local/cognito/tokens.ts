import {
  createPrivateKey,
  createPublicKey,
  randomBytes,
  randomUUID,
  type KeyObject,
} from 'node:crypto';
import { jwtVerify, SignJWT, type JWTPayload } from 'jose';
import { AwsError } from '../aws/service';
import { realNow } from '../clock';
import { REGION } from '../templates/description';
import type { User, UserPool } from './user-pool';

export const notAuthorized = (message: string) => new AwsError('NotAuthorizedException', message);

/** Tokens keep the machine's time, so that a test can move the clock without signing anyone out. */
export class Tokens {
  private readonly privateKey: KeyObject;
  private readonly publicKey: KeyObject;

  constructor(private readonly pool: UserPool) {
    this.privateKey = createPrivateKey(pool.state.privateKey);
    this.publicKey = createPublicKey(this.privateKey);
  }

  async beginSession(user: User, lifetimeSeconds = this.pool.description.tokenSeconds) {
    const refreshToken = `${user.id}.${randomBytes(48).toString('base64url')}`;
    const session = { id: randomUUID(), refreshToken };
    user.sessions.push(session);
    const tokens = await this.issue(user, session.id, lifetimeSeconds);
    return { ...tokens, RefreshToken: session.refreshToken };
  }

  refresh(refreshToken?: string) {
    for (const user of this.pool.state.users) {
      const session = user.sessions.find((candidate) => candidate.refreshToken === refreshToken);
      if (session) return this.issue(user, session.id, this.pool.description.tokenSeconds);
    }
    const wasOurs = this.pool.find(refreshToken?.split('.')[0]);
    throw notAuthorized(wasOurs ? 'Refresh Token has been revoked' : 'Invalid Refresh Token');
  }

  /** Checks signature and expiry only, as AppSync does. */
  async claimsOf(token = ''): Promise<JWTPayload> {
    const options = { algorithms: ['ES256'], currentDate: new Date(realNow()) };
    const { payload } = await jwtVerify(token, this.publicKey, options).catch(
      (error: { code?: string }) => {
        throw notAuthorized(
          error.code === 'ERR_JWT_EXPIRED' ? 'Token has expired.' : 'Invalid token.',
        );
      },
    );
    return payload;
  }

  /** Cognito itself also knows when a token has been revoked. */
  async userOf(accessToken?: string): Promise<User> {
    const claims = await this.claimsOf(accessToken);
    const user = this.pool.find(claims.sub);
    if (
      claims.token_use === 'access' &&
      user?.sessions.some(({ id }) => id === claims.origin_jti)
    ) {
      return user;
    }
    throw notAuthorized('Access Token has been revoked');
  }

  private async issue(user: User, sessionId: string, lifetimeSeconds: number) {
    const { id, clientId } = this.pool.description;
    const now = Math.floor(realNow() / 1000);
    const sign = (claims: JWTPayload) =>
      new SignJWT({
        sub: user.id,
        iss: `https://cognito-idp.${REGION}.amazonaws.com/${id}`,
        iat: now,
        auth_time: now,
        exp: now + lifetimeSeconds,
        jti: randomUUID(),
        origin_jti: sessionId,
        ...(user.groups.length > 0 && { 'cognito:groups': user.groups }),
        ...claims,
      })
        .setProtectedHeader({ alg: 'ES256' })
        .sign(this.privateKey);
    return {
      TokenType: 'Bearer',
      ExpiresIn: lifetimeSeconds,
      AccessToken: await sign({ token_use: 'access', client_id: clientId, username: user.id }),
      IdToken: await sign({
        ...user.attributes,
        token_use: 'id',
        aud: clientId,
        email: user.email,
        'cognito:username': user.id,
      }),
    };
  }
}
