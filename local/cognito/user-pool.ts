import { generateKeyPairSync, randomBytes, randomUUID } from 'node:crypto';
import { AwsError } from '../aws/service';
import { realNow } from '../clock';
import { readJson, writeJson } from '../data-folder/durable-file';
import type { UserPoolDescription } from '../templates/description';
import { verifierOf, type Verifier } from './srp';

export interface User {
  id: string;
  email: string;
  attributes: Record<string, string>;
  groups: string[];
  enabled: boolean;
  createdAt: number;
  modifiedAt?: number;
  verifier: Verifier;
  mustChangePassword: boolean;
  totp: { enabled: boolean; secret?: string; offeredSecret?: string };
  reset?: { code: string; expiresAt: number };
  /** One per sign-in. Removing it revokes every token that came of it. */
  sessions: { id: string; refreshToken: string }[];
}

interface State {
  privateKey: string;
  users: User[];
}

function newState(): State {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  return { privateKey: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(), users: [] };
}

/** A password that fits any policy. */
export const randomPassword = (): string => `Aa1-${randomBytes(9).toString('hex')}`;

/** The users and the key that signs their tokens, kept in one file. */
export class UserPool {
  readonly state: State;

  constructor(
    readonly description: UserPoolDescription,
    private readonly file: string,
  ) {
    this.state = readJson<State>(file) ?? newState();
  }

  save(): void {
    writeJson(this.file, this.state);
  }

  find(idOrEmail = ''): User | undefined {
    return this.state.users.find(({ id, email }) => [id, email].includes(idOrEmail.toLowerCase()));
  }

  get(idOrEmail?: string): User {
    const user = this.find(idOrEmail);
    if (!user) throw new AwsError('UserNotFoundException', 'User does not exist.');
    return user;
  }

  /** The password is taken as it is; callers that speak for Cognito check the policy first. */
  add(email: string, password: string, groups: string[] = []): User {
    if (this.find(email)) {
      throw new AwsError(
        'UsernameExistsException',
        'An account with the given email already exists.',
      );
    }
    const id = randomUUID();
    const user: User = {
      id,
      email: email.toLowerCase(),
      attributes: { email_verified: 'true' },
      groups,
      enabled: true,
      createdAt: realNow(),
      verifier: verifierOf(this.identityOf(id), password),
      mustChangePassword: false,
      totp: { enabled: false },
      sessions: [],
    };
    this.state.users.push(user);
    return user;
  }

  identityOf(userId: string): string {
    return `${this.description.id.split('_')[1]}${userId}`;
  }

  hasPassword({ id, verifier }: User, password = ''): boolean {
    return verifierOf(this.identityOf(id), password, verifier.salt).value === verifier.value;
  }

  setPassword(user: User, password = '', { temporary = false } = {}): void {
    this.checkPolicy(password);
    user.verifier = verifierOf(this.identityOf(user.id), password);
    user.mustChangePassword = temporary;
  }

  checkPolicy(password: string): void {
    const policy = this.description.passwordPolicy;
    const broken = [
      password.length < policy.MinimumLength && 'Password not long enough',
      policy.RequireLowercase &&
        !/[a-z]/.test(password) &&
        'Password must have lowercase characters',
      policy.RequireUppercase &&
        !/[A-Z]/.test(password) &&
        'Password must have uppercase characters',
      policy.RequireNumbers && !/\d/.test(password) && 'Password must have numeric characters',
      policy.RequireSymbols &&
        !/[ -/:-@[-`{-~]/.test(password) &&
        'Password must have symbol characters',
    ].find(Boolean);
    if (broken) {
      throw new AwsError(
        'InvalidPasswordException',
        `Password does not conform to policy: ${broken}`,
      );
    }
  }
}

export const attributesOf = ({ id, email, attributes }: User) =>
  Object.entries({ sub: id, ...attributes, email }).map(([Name, Value]) => ({ Name, Value }));

export const profileOf = (user: User) => ({
  Username: user.id,
  UserAttributes: attributesOf(user),
  ...(user.totp.enabled && {
    PreferredMfaSetting: 'SOFTWARE_TOKEN_MFA',
    UserMFASettingList: ['SOFTWARE_TOKEN_MFA'],
  }),
});
