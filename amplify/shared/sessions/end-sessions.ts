import {
  AdminUpdateUserAttributesCommand,
  AdminUserGlobalSignOutCommand,
  CognitoIdentityProviderClient,
} from '@aws-sdk/client-cognito-identity-provider';

const ownClient = new CognitoIdentityProviderClient();

/** Signs a user out on every device. */
export async function endSessions(
  user: { UserPoolId: string; Username: string },
  cognito = ownClient,
): Promise<void> {
  await cognito.send(new AdminUserGlobalSignOutCommand(user));
  // This change is what ends ID tokens: see `requireSession`.
  const UserAttributes = [{ Name: 'updated_at', Value: String(Math.floor(Date.now() / 1000)) }];
  await cognito.send(new AdminUpdateUserAttributesCommand({ ...user, UserAttributes }));
}
