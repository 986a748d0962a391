import { CognitoIdentityProvider } from '@aws-sdk/client-cognito-identity-provider';
import { Lambda } from '@aws-sdk/client-lambda';
import { endSessions } from '#amplify/shared/sessions/end-sessions';
import { STANDARD_DATA_EVENT } from '#amplify/shared/standard-data-event';
import { StartError } from '../../local/start-error';
import type { Target } from './target';

type User = { UserPoolId: string; Username: string };

/** The lost phone may still be signed in, so every device is signed out. */
async function removeAuthenticator(cognito: CognitoIdentityProvider, user: User): Promise<void> {
  await endSessions(user, cognito);
  const SoftwareTokenMfaSettings = { Enabled: false, PreferredMfa: false };
  await cognito.adminSetUserMFAPreference({ ...user, SoftwareTokenMfaSettings });
  await cognito.adminDeleteSoftwareToken(user);
}

/** Invites an admin, or makes a known user one who can sign in. Says what that took. */
export async function ensureAdmin({ client, userPoolId: UserPoolId }: Target, email: string) {
  const cognito = new CognitoIdentityProvider(client);
  const user = { UserPoolId, Username: email };
  const known = await cognito.adminGetUser(user).catch((error: Error) => {
    if (error.name !== 'UserNotFoundException') throw error;
  });
  const unlocked = known?.Enabled === false;
  if (unlocked) await cognito.adminEnableUser(user);
  const authenticatorRemoved = Boolean(known?.UserMFASettingList?.includes('SOFTWARE_TOKEN_MFA'));
  if (authenticatorRemoved) await removeAuthenticator(cognito, user);
  const invited = !known || known.UserStatus === 'FORCE_CHANGE_PASSWORD';
  if (invited) {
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
  return { invited, unlocked, authenticatorRemoved };
}

export async function ensureStandardData({ client, settingsFunction }: Target): Promise<void> {
  const { FunctionError } = await new Lambda(client).invoke({
    FunctionName: settingsFunction,
    Payload: JSON.stringify(STANDARD_DATA_EVENT),
  });
  if (FunctionError)
    throw new StartError(`The standard data failed. See the log of ${settingsFunction}.`);
}
