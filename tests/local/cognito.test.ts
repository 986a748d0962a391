import { CognitoIdentityProvider } from '@aws-sdk/client-cognito-identity-provider';
import { Amplify } from 'aws-amplify';
import * as auth from 'aws-amplify/auth';
import { TOTP } from 'otpauth';
import { afterEach, expect, test } from 'vitest';
import { PASSWORD, useBackend } from '../support/backend';

const backend = await useBackend({ standardData: false });
const { id: UserPoolId, clientId } = backend.userPool;
const cognito = new CognitoIdentityProvider(backend.aws);
Amplify.configure({
  Auth: {
    Cognito: {
      userPoolId: UserPoolId,
      userPoolClientId: clientId,
      userPoolEndpoint: `${backend.origin}/_cognito`,
    },
  },
});
afterEach(() => auth.signOut());

const stepAfterSignIn = async (username, password) =>
  (await auth.signIn({ username, password })).nextStep.signInStep;
const inLastMail = async (pattern) => pattern.exec((await backend.mails()).at(-1).html)[0];
const newUser = (email) => backend.signIn({ email, groups: [], password: PASSWORD });

test('an unknown address and a wrong password get the same refusal', async () => {
  await expect(stepAfterSignIn('admin@example.org', 'wrong')).rejects.toThrow(
    'Incorrect username or password.',
  );
  await expect(stepAfterSignIn('unknown@example.org', PASSWORD)).rejects.toThrow(
    'Incorrect username or password.',
  );
});

test('a session outlives a restart and can be refreshed', async () => {
  expect(await stepAfterSignIn('Admin@example.org', PASSWORD)).toBe('DONE');
  await backend.restart();
  const { tokens } = await auth.fetchAuthSession({ forceRefresh: true });
  expect(tokens.accessToken.payload['cognito:groups']).toEqual(['admin']);
});

test('an invited user must choose a password that meets the policy', async () => {
  await cognito.adminCreateUser({ UserPoolId, Username: 'new@example.org' });
  expect(await stepAfterSignIn('new@example.org', await inLastMail(/Aa1-\w+/))).toBe(
    'CONFIRM_SIGN_IN_WITH_NEW_PASSWORD_REQUIRED',
  );
  await expect(auth.confirmSignIn({ challengeResponse: 'Kurz-1' })).rejects.toMatchObject({
    name: 'InvalidPasswordException',
  });
  expect(await auth.confirmSignIn({ challengeResponse: PASSWORD })).toMatchObject({
    isSignedIn: true,
  });
});

test('a forgotten password is replaced with the mailed code', async () => {
  const username = 'forgetful@example.org';
  await newUser(username);
  await auth.resetPassword({ username });
  const reset = (confirmationCode) =>
    auth.confirmResetPassword({ username, confirmationCode, newPassword: `${PASSWORD}2` });
  await expect(reset('no-code')).rejects.toMatchObject({ name: 'CodeMismatchException' });
  await reset(await inLastMail(/\d{6}/));
  expect(await stepAfterSignIn(username, `${PASSWORD}2`)).toBe('DONE');
});

test('once TOTP is set up, signing in takes a code', async () => {
  await newUser('careful@example.org');
  await stepAfterSignIn('careful@example.org', PASSWORD);
  const totp = new TOTP({ secret: (await auth.setUpTOTP()).sharedSecret });
  await auth.verifyTOTPSetup({ code: totp.generate() });
  await auth.updateMFAPreference({ totp: 'PREFERRED' });
  await auth.signOut();

  expect(await stepAfterSignIn('careful@example.org', PASSWORD)).toBe(
    'CONFIRM_SIGN_IN_WITH_TOTP_CODE',
  );
  await expect(
    auth.confirmSignIn({ challengeResponse: totp.generate({ timestamp: 0 }) }),
  ).rejects.toMatchObject({ name: 'CodeMismatchException' });
  expect(await auth.confirmSignIn({ challengeResponse: totp.generate() })).toMatchObject({
    isSignedIn: true,
  });
});

test('a disabled user can neither refresh nor sign in', async () => {
  await newUser('former@example.org');
  await stepAfterSignIn('former@example.org', PASSWORD);
  await cognito.adminDisableUser({ UserPoolId, Username: 'former@example.org' });
  expect((await auth.fetchAuthSession({ forceRefresh: true })).tokens).toBeUndefined();
  await expect(stepAfterSignIn('former@example.org', PASSWORD)).rejects.toThrow(
    'User is disabled.',
  );
});
