import { credentialsOf, OPERATOR } from '../aws/credentials';
import { AWS_PATH } from '../aws/gateway';
import { readAccess, type Access } from '../data-folder/data-folder';
import type { Receive } from '../ses/receiving';
import { REGION } from '../templates/description';
import { Caller } from './caller';
import type { Commands, UserSetup } from './commands';
import { Documents } from './documents';

type Result<Name extends keyof Commands> = Awaited<ReturnType<Commands[Name]>>;

async function post<T>(url: string, body: string | Buffer, headers = {}): Promise<T> {
  const response = await fetch(url, { method: 'POST', headers, body: body as BodyInit });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as T;
}

export type Connection = Awaited<ReturnType<typeof connect>>;

/** A client for the backend that runs on a data folder. */
export async function connect(dataFolder: string) {
  const access: Access | undefined = readAccess(dataFolder);
  if (!access) throw new Error(`No backend has run on ${dataFolder}.`);
  const { origin, secret } = access;

  const control = <Name extends keyof Commands>(
    name: Name,
    ...[input]: Parameters<Commands[Name]>
  ) =>
    post<Result<Name>>(`${origin}/_control/${name}`, JSON.stringify(input ?? null), {
      authorization: `Bearer ${secret}`,
    });
  const { schema, resolved, apiKey, ...resources } = await control('describe');
  const documents = new Documents(schema, resolved);
  const url = `${origin}/graphql`;

  const receiveMail = (raw: Buffer | string, messageId?: string): ReturnType<Receive> =>
    post(`${origin}/_mail/inbound${messageId ? `?messageId=${messageId}` : ''}`, raw);

  /** Nothing once the session has been ended. */
  const refresh = (RefreshToken: string) =>
    post<{ AuthenticationResult: { AccessToken: string } }>(
      `${origin}/_cognito`,
      JSON.stringify({ RefreshToken }),
      { 'x-amz-target': 'AWSCognitoIdentityProviderService.GetTokensFromRefreshToken' },
    ).then(
      ({ AuthenticationResult }) => AuthenticationResult.AccessToken,
      () => undefined,
    );

  return {
    origin,
    control,
    documents,
    ...resources,
    receiveMail,
    visitor: new Caller(url, documents, { 'x-api-key': apiKey }),
    /** Creates the user unless the address is known. A token given a lifetime ends with it. */
    async signIn(
      user: UserSetup & { lifetimeSeconds?: number; renews?: boolean },
    ): Promise<Caller> {
      const { AccessToken, RefreshToken, userId } = await control('signIn', user);
      const { renews = user.lifetimeSeconds === undefined } = user;
      const renew = renews ? () => refresh(RefreshToken) : undefined;
      return new Caller(url, documents, { authorization: AccessToken }, userId, renew);
    },
    /** Settings for any AWS SDK client, with the right to do everything. */
    aws: {
      region: REGION,
      endpoint: origin.replace('localhost', '127.0.0.1') + AWS_PATH,
      credentials: credentialsOf(OPERATOR, secret),
    },
  };
}
