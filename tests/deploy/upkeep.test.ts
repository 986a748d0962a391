import { CognitoIdentityProvider } from '@aws-sdk/client-cognito-identity-provider';
import { expect, test } from 'vitest';
import { useBackend } from '../support/backend';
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
