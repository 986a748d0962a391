import { CognitoIdentityProvider } from '@aws-sdk/client-cognito-identity-provider';
import { TOTP } from 'otpauth';
import { expect, test } from 'vitest';
import { ensureAdmin } from '../../scripts/target/first-admin';
import { localTarget } from '../../scripts/target/target';
import { PASSWORD, useBackend } from '../support/backend';
import { runScript } from '../support/commands';

const backend = await useBackend({ now: '2031-01-01T12:00:00Z', standardData: false });

test('the schedule extends the API key by almost a year', async () => {
  await backend.runSchedule('api-key');
  expect(new Date(await backend.control('apiKeyExpiry')).toISOString().slice(0, 10)).toBe(
    '2031-12-31',
  );
});

test('one command invites the first admin and creates the standard data, and can be repeated', async () => {
  const setUp = () =>
    runScript('scripts/setup.ts', ['Wirtin@Example.org', '--data', backend.dataFolder]);
  expect(await setUp()).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('temporary password'),
  });
  const tariffs = await backend.visitor.list('listPricingConfigs');
  expect(tariffs.length).toBeGreaterThan(0);
  expect(await setUp()).toMatchObject({ code: 0 });

  expect(await backend.visitor.list('listPricingConfigs')).toEqual(tariffs);
  expect((await backend.mails()).at(-1)).toMatchObject({
    recipients: ['wirtin@example.org'],
    html: expect.stringContaining('/admin/login'),
  });
  const { Groups } = await new CognitoIdentityProvider(backend.aws).adminListGroupsForUser({
    UserPoolId: backend.userPool.id,
    Username: 'wirtin@example.org',
  });
  expect(Groups).toEqual([{ GroupName: 'admin' }]);
});

test('the set-up lets an admin back in who has lost the authenticator, or is locked', async () => {
  const cognito = new CognitoIdentityProvider(backend.aws);
  const email = 'allein@example.org';
  const lostPhone = await backend.signIn({ email, groups: ['admin'], password: PASSWORD });
  const AccessToken = lostPhone.headers.authorization;
  const { SecretCode: secret } = await cognito.associateSoftwareToken({ AccessToken });
  await cognito.verifySoftwareToken({ AccessToken, UserCode: new TOTP({ secret }).generate() });
  await cognito.setUserMFAPreference({ AccessToken, SoftwareTokenMfaSettings: { Enabled: true } });
  const signIn = () =>
    cognito.initiateAuth({
      ClientId: backend.userPool.clientId,
      AuthFlow: 'USER_PASSWORD_AUTH',
      AuthParameters: { USERNAME: email, PASSWORD },
    });
  expect(await signIn()).toMatchObject({ ChallengeName: 'SOFTWARE_TOKEN_MFA' });

  const target = await localTarget(backend.dataFolder);
  expect(await ensureAdmin(target, email)).toMatchObject({ authenticatorRemoved: true });
  expect(await signIn()).toHaveProperty('AuthenticationResult.AccessToken');
  await expect(cognito.getUser({ AccessToken })).rejects.toThrow();

  await cognito.adminDisableUser({ UserPoolId: backend.userPool.id, Username: email });
  expect(await ensureAdmin(target, email)).toEqual({
    invited: false,
    unlocked: true,
    authenticatorRemoved: false,
  });
  expect(await signIn()).toHaveProperty('AuthenticationResult.AccessToken');
});
