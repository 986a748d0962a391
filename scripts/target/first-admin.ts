import { CognitoIdentityProvider } from '@aws-sdk/client-cognito-identity-provider';
import { Lambda } from '@aws-sdk/client-lambda';
import { STANDARD_DATA_EVENT } from '#amplify/shared/standard-data-event';
import { StartError } from '../../local/start-error';
import type { Target } from './target';

/** Invites an admin, or makes a known user one. Says whether an invitation went out. */
export async function ensureAdmin(
  { client, userPoolId: UserPoolId }: Target,
  email: string,
): Promise<boolean> {
  const cognito = new CognitoIdentityProvider(client);
  const user = { UserPoolId, Username: email };
  const known = await cognito.adminGetUser(user).catch((error: Error) => {
    if (error.name !== 'UserNotFoundException') throw error;
  });
  const invite = !known || known.UserStatus === 'FORCE_CHANGE_PASSWORD';
  if (invite) {
    await cognito.adminCreateUser({
      ...user,
      MessageAction: known ? 'RESEND' : undefined,
      DesiredDeliveryMediums: ['EMAIL'],
      UserAttributes: [
        { Name: 'email', Value: email },
        { Name: 'email_verified', Value: 'true' },
      ],
    });
  }
  await cognito.adminAddUserToGroup({ ...user, GroupName: 'admin' });
  return invite;
}

export async function ensureStandardData({ client, settingsFunction }: Target): Promise<void> {
  const { FunctionError } = await new Lambda(client).invoke({
    FunctionName: settingsFunction,
    Payload: JSON.stringify(STANDARD_DATA_EVENT),
  });
  if (FunctionError)
    throw new StartError(`The standard data failed. See the log of ${settingsFunction}.`);
}
