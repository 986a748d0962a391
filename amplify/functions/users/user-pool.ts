import {
  AdminAddUserToGroupCommand,
  AdminCreateUserCommand,
  AdminDisableUserCommand,
  AdminEnableUserCommand,
  AdminGetUserCommand,
  AdminRemoveUserFromGroupCommand,
  AdminSetUserMFAPreferenceCommand,
  AdminUserGlobalSignOutCommand,
  CognitoIdentityProviderClient,
  paginateListUsers,
  paginateListUsersInGroup,
} from '@aws-sdk/client-cognito-identity-provider';
import { roleOf, type Role } from '#domain/users/roles';
import { environment } from '../../shared/environment';

export interface StaffUser {
  id: string;
  email: string;
  role: Role | null;
  enabled: boolean;
  invited: boolean;
  totpEnabled: boolean;
}

const client = new CognitoIdentityProviderClient();
const pool = () => ({ UserPoolId: environment('USER_POOL_ID') });
// Where users sign in by e-mail address, the pool's user name is the user's id.
const user = (id: string) => ({ ...pool(), Username: id });

async function namesIn(pages: AsyncIterable<{ Users?: { Username?: string }[] }>) {
  const names: string[] = [];
  for await (const { Users = [] } of pages) names.push(...Users.flatMap((u) => u.Username ?? []));
  return names;
}

export async function readUsers(): Promise<StaffUser[]> {
  const members = (GroupName: string) =>
    namesIn(paginateListUsersInGroup({ client }, { ...pool(), GroupName }));
  const [listed, admins, editors] = await Promise.all([
    namesIn(paginateListUsers({ client }, pool())),
    members('admin'),
    members('editor'),
  ]);
  return Promise.all(
    [...new Set([...listed, ...admins, ...editors])].map(async (id) => {
      const details = await client.send(new AdminGetUserCommand(user(id)));
      return {
        id,
        email: details.UserAttributes?.find(({ Name }) => Name === 'email')?.Value ?? '',
        role: roleOf([admins.includes(id) && 'admin', editors.includes(id) && 'editor']),
        enabled: details.Enabled ?? false,
        invited: details.UserStatus === 'FORCE_CHANGE_PASSWORD',
        totpEnabled: details.UserMFASettingList?.includes('SOFTWARE_TOKEN_MFA') ?? false,
      };
    }),
  );
}

/** The pool mails a temporary password. Gives the user's id. */
export async function sendInvitation(email: string, again = false): Promise<string> {
  const { User } = await client.send(
    new AdminCreateUserCommand({
      ...user(email),
      DesiredDeliveryMediums: ['EMAIL'],
      MessageAction: again ? 'RESEND' : undefined,
      // Only a verified address can receive a reset code.
      UserAttributes: [
        { Name: 'email', Value: email },
        { Name: 'email_verified', Value: 'true' },
      ],
    }),
  );
  return User?.Username ?? email;
}

export async function setRole(id: string, role: Role): Promise<void> {
  const [join, leave] = role === 'ADMIN' ? ['admin', 'editor'] : ['editor', 'admin'];
  await client.send(new AdminAddUserToGroupCommand({ ...user(id), GroupName: join }));
  await client.send(new AdminRemoveUserFromGroupCommand({ ...user(id), GroupName: leave }));
}

export async function setEnabled(id: string, enabled: boolean): Promise<void> {
  if (enabled) {
    await client.send(new AdminEnableUserCommand(user(id)));
    return;
  }
  await client.send(new AdminUserGlobalSignOutCommand(user(id)));
  await client.send(new AdminDisableUserCommand(user(id)));
}

export async function switchOffTotp(id: string): Promise<void> {
  const SoftwareTokenMfaSettings = { Enabled: false, PreferredMfa: false };
  await client.send(
    new AdminSetUserMFAPreferenceCommand({ ...user(id), SoftwareTokenMfaSettings }),
  );
}
