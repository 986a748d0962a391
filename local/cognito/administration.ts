import type * as Cognito from '@aws-sdk/client-cognito-identity-provider';
import { AwsError, unsupported } from '../aws/service';
import { realNow } from '../clock';
import type { PoolMail } from './pool-mail';
import { setTotpPreference } from './totp';
import { attributesOf, profileOf, randomPassword, type User, type UserPool } from './user-pool';

type OnUser = { Username?: string };
type OnMember = OnUser & { GroupName?: string };

const stateOf = (user: User) => ({
  Username: user.id,
  Enabled: user.enabled,
  UserStatus: user.mustChangePassword ? 'FORCE_CHANGE_PASSWORD' : 'CONFIRMED',
  UserCreateDate: user.createdAt / 1000,
  UserLastModifiedDate: (user.modifiedAt ?? user.createdAt) / 1000,
});

const listed = (user: User) => ({ ...stateOf(user), Attributes: attributesOf(user) });

function setAttributes(user: User, attributes: Cognito.AttributeType[] = []): void {
  for (const { Name = '', Value = '' } of attributes) user.attributes[Name] = Value;
  user.modifiedAt = realNow();
}

/** What a signed request may do to any user. */
export function administrationOperations(pool: UserPool, mail: PoolMail) {
  function group(name = ''): string {
    if (pool.description.groups.includes(name)) return name;
    throw new AwsError('ResourceNotFoundException', 'Group not found.');
  }

  return {
    async AdminCreateUser(input: Cognito.AdminCreateUserRequest) {
      const {
        Username = '',
        MessageAction,
        TemporaryPassword: password = randomPassword(),
      } = input;
      pool.checkPolicy(password);
      const again = MessageAction === 'RESEND';
      if (again && !pool.get(Username).mustChangePassword) {
        throw new AwsError('UnsupportedUserStateException', 'Resend not possible.');
      }
      if (!again && !/^\S+@\S+$/.test(Username)) {
        throw new AwsError('InvalidParameterException', 'Username should be an email.');
      }
      const user = again ? pool.get(Username) : pool.add(Username, password);
      setAttributes(user, input.UserAttributes);
      pool.setPassword(user, password, { temporary: true });
      if (MessageAction !== 'SUPPRESS') await mail.invite(user.email, password);
      return { User: listed(user) };
    },
    AdminGetUser({ Username }: OnUser) {
      const user = pool.get(Username);
      return { ...stateOf(user), ...profileOf(user) };
    },
    AdminUpdateUserAttributes(input: Cognito.AdminUpdateUserAttributesRequest) {
      setAttributes(pool.get(input.Username), input.UserAttributes);
    },
    AdminDeleteUser({ Username }: OnUser) {
      pool.state.users.splice(pool.state.users.indexOf(pool.get(Username)), 1);
    },
    AdminDisableUser({ Username }: OnUser) {
      Object.assign(pool.get(Username), { enabled: false, sessions: [] });
    },
    AdminEnableUser({ Username }: OnUser) {
      pool.get(Username).enabled = true;
    },
    AdminUserGlobalSignOut({ Username }: OnUser) {
      pool.get(Username).sessions = [];
    },
    AdminSetUserPassword({ Username, Password, Permanent }: Cognito.AdminSetUserPasswordRequest) {
      pool.setPassword(pool.get(Username), Password, { temporary: !Permanent });
    },
    AdminSetUserMFAPreference(input: Cognito.AdminSetUserMFAPreferenceRequest) {
      setTotpPreference(pool.get(input.Username), input.SoftwareTokenMfaSettings);
    },
    AdminDeleteSoftwareToken({ Username }: OnUser) {
      pool.get(Username).totp = { enabled: false };
    },
    AdminAddUserToGroup({ Username, GroupName }: OnMember) {
      const user = pool.get(Username);
      user.groups = [...new Set([...user.groups, group(GroupName)])];
    },
    AdminRemoveUserFromGroup({ Username, GroupName }: OnMember) {
      const user = pool.get(Username);
      user.groups = user.groups.filter((name) => name !== group(GroupName));
    },
    AdminListGroupsForUser: ({ Username }: OnUser) => ({
      Groups: pool.get(Username).groups.map((GroupName) => ({ GroupName })),
    }),
    ListUsers({ Filter }: Cognito.ListUsersRequest) {
      if (Filter) throw unsupported('a filter on users');
      return { Users: pool.state.users.map(listed) };
    },
    ListUsersInGroup: ({ GroupName }: OnMember) => ({
      Users: pool.state.users.filter(({ groups }) => groups.includes(group(GroupName))).map(listed),
    }),
  };
}
