import { randomInt } from 'node:crypto';
import type * as Cognito from '@aws-sdk/client-cognito-identity-provider';
import { AwsError } from '../aws/service';
import { realNow } from '../clock';
import type { PoolMail } from './pool-mail';
import { wrongPassword } from './sign-in';
import type { Tokens } from './tokens';
import { isTotpCode, newTotpSecret, setTotpPreference } from './totp';
import { profileOf, type UserPool } from './user-pool';

const RESET_LIFETIME_MS = 60 * 60_000;

export type Invoke = (functionName: string, event: object) => Promise<unknown>;

async function afterReset({ description }: UserPool, userName: string, invoke: Invoke) {
  const { id: userPoolId, postConfirmation } = description;
  if (!postConfirmation) return;
  const triggerSource = 'PostConfirmation_ConfirmForgotPassword';
  await invoke(postConfirmation, { triggerSource, userPoolId, userName }).catch((error: Error) => {
    const message = `PostConfirmation failed with error ${error.message}.`;
    throw new AwsError('UserLambdaValidationException', message);
  });
}

/** What users do to their own account. */
export const accountOperations = (
  pool: UserPool,
  tokens: Tokens,
  mail: PoolMail,
  invoke: Invoke,
) => ({
  GetUser: async ({ AccessToken }: Cognito.GetUserRequest) =>
    profileOf(await tokens.userOf(AccessToken)),

  async GlobalSignOut({ AccessToken }: Cognito.GlobalSignOutRequest) {
    (await tokens.userOf(AccessToken)).sessions = [];
  },

  async ChangePassword(input: Cognito.ChangePasswordRequest) {
    const user = await tokens.userOf(input.AccessToken);
    if (!pool.hasPassword(user, input.PreviousPassword)) throw wrongPassword();
    pool.setPassword(user, input.ProposedPassword);
  },

  async ForgotPassword({ Username = '' }: Cognito.ForgotPasswordRequest) {
    const user = pool.find(Username);
    if (user?.enabled && !user.mustChangePassword) {
      const code = String(randomInt(1_000_000)).padStart(6, '0');
      user.reset = { code, expiresAt: realNow() + RESET_LIFETIME_MS };
      await mail.sendCode(user.email, code);
    }
    const Destination = `${Username.charAt(0)}***@***`;
    return {
      CodeDeliveryDetails: { AttributeName: 'email', DeliveryMedium: 'EMAIL', Destination },
    };
  },

  async ConfirmForgotPassword(input: Cognito.ConfirmForgotPasswordRequest) {
    const user = pool.find(input.Username);
    if (!user?.reset || user.reset.code !== input.ConfirmationCode) {
      throw new AwsError(
        'CodeMismatchException',
        'Invalid verification code provided, please try again.',
      );
    }
    if (user.reset.expiresAt < realNow()) {
      throw new AwsError(
        'ExpiredCodeException',
        'Invalid code provided, please request a code again.',
      );
    }
    pool.setPassword(user, input.Password);
    delete user.reset;
    await afterReset(pool, user.id, invoke);
  },

  async AssociateSoftwareToken({ AccessToken }: Cognito.AssociateSoftwareTokenRequest) {
    const { totp } = await tokens.userOf(AccessToken);
    totp.offeredSecret = newTotpSecret();
    return { SecretCode: totp.offeredSecret };
  },

  async VerifySoftwareToken({ AccessToken, UserCode }: Cognito.VerifySoftwareTokenRequest) {
    const { totp } = await tokens.userOf(AccessToken);
    if (!isTotpCode(totp.offeredSecret, UserCode)) {
      throw new AwsError('EnableSoftwareTokenMFAException', 'Code mismatch');
    }
    totp.secret = totp.offeredSecret;
    return { Status: 'SUCCESS' };
  },

  async SetUserMFAPreference(input: Cognito.SetUserMFAPreferenceRequest) {
    setTotpPreference(await tokens.userOf(input.AccessToken), input.SoftwareTokenMfaSettings);
  },
});
