import {
  AdminAddUserToGroupCommand,
  AdminCreateUserCommand,
  AdminDisableUserCommand,
  AdminEnableUserCommand,
  AdminGetUserCommand,
  AdminRemoveUserFromGroupCommand,
  AdminSetUserMFAPreferenceCommand,
  CognitoIdentityProviderClient,
  paginateListUsers,
  paginateListUsersInGroup,
  UserNotFoundException,
} from '@aws-sdk/client-cognito-identity-provider';
import { roleOf, type Role } from '#domain/users/roles';
import { environment } from '../../shared/environment';
import { endSessions } from '../../shared/sessions/end-sessions';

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

async function readUser(idOrEmail: string): Promise<Omit<StaffUser, 'role'>> {
  const details = await client.send(new AdminGetUserCommand(user(idOrEmail)));
  return {
    id: details.Username ?? idOrEmail,
    email: details.UserAttributes?.find(({ Name }) => Name === 'email')?.Value ?? '',
    enabled: details.Enabled ?? false,
    invited: details.UserStatus === 'FORCE_CHANGE_PASSWORD',
    totpEnabled: details.UserMFASettingList?.includes('SOFTWARE_TOKEN_MFA') ?? false,
  };
}

export const findUser = (email: string) =>
  readUser(email).catch((error: unknown) => {
    if (error instanceof UserNotFoundException) return undefined;
    throw error;
  });

export async function readUsers(): Promise<StaffUser[]> {
  const members = (GroupName: string) =>
    namesIn(paginateListUsersInGroup({ client }, { ...pool(), GroupName }));
  const [listed, admins, editors] = await Promise.all([
    namesIn(paginateListUsers({ client }, pool())),
    members('admin'),
    members('editor'),
  ]);
  return Promise.all(
    [...new Set([...listed, ...admins, ...editors])].map(async (id) => ({
      ...(await readUser(id)),
      role: roleOf([admins.includes(id) && 'admin', editors.includes(id) && 'editor']),
    })),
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

const member = (id: string, role: Role) => ({ ...user(id), GroupName: role.toLowerCase() });

export async function addRole(id: string, role: Role): Promise<void> {
  await client.send(new AdminAddUserToGroupCommand(member(id, role)));
}

export async function setRole(id: string, role: Role): Promise<void> {
  await addRole(id, role);
  const other = role === 'ADMIN' ? 'EDITOR' : 'ADMIN';
  await client.send(new AdminRemoveUserFromGroupCommand(member(id, other)));
}

export const signOut = (id: string): Promise<void> => endSessions(user(id));

export async function setEnabled(id: string, enabled: boolean): Promise<void> {
  if (enabled) {
    await client.send(new AdminEnableUserCommand(user(id)));
    return;
  }
  await signOut(id);
  await client.send(new AdminDisableUserCommand(user(id)));
}

export async function switchOffTotp(id: string): Promise<void> {
  const SoftwareTokenMfaSettings = { Enabled: false, PreferredMfa: false };
  await client.send(
    new AdminSetUserMFAPreferenceCommand({ ...user(id), SoftwareTokenMfaSettings }),
  );
}
