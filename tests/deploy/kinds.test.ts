import { App, Stack } from 'aws-cdk-lib';
import { CfnUserPool } from 'aws-cdk-lib/aws-cognito';
import { Code, Function as Lambda, Runtime } from 'aws-cdk-lib/aws-lambda';
import { Bucket } from 'aws-cdk-lib/aws-s3';
import { afterEach, expect, test } from 'vitest';
import { wordInvitation } from '#amplify/auth/word-invitation';
import { config } from '#amplify/config';
import { grantNeeds } from '#amplify/infrastructure/grant-needs';
import { watchFunctions } from '#amplify/infrastructure/watch-functions';
import { templates } from './templates';

const committed = { alarmAddress: undefined, ...config };
afterEach(() => void Object.assign(config, committed));

const FIT = {
  siteAddress: 'https://www.koje.test',
  mailDomain: 'koje.test',
  alarmAddress: 'wirt@koje.test',
};

/** The parts of the backend that differ between the kinds of deploy. All of it takes half a minute. */
function synthesise(type, settings) {
  Object.assign(config, settings);
  const context = { 'amplify-backend-type': type, 'amplify-backend-namespace': 'd1a2b3c4' };
  const stack = new Stack(new App({ context }));
  const lambda = new Lambda(stack, 'Function', {
    code: Code.fromInline('//'),
    handler: 'index.handler',
    runtime: Runtime.NODEJS_24_X,
  });
  const surroundings = { api: { id: 'api' }, bucket: new Bucket(stack, 'Files'), userPool: {} };
  grantNeeds(lambda, [], surroundings);
  wordInvitation(new CfnUserPool(stack, 'Pool'));
  watchFunctions(stack, []);
  // A synthesis would first load CDK's validator, which takes seconds.
  const resources = Object.values(stack._toCloudFormation().Resources);
  const all = (type) => resources.filter(({ Type }) => Type === type).map((one) => one.Properties);
  return {
    links: all('AWS::Lambda::Function')[0].Environment.Variables.SITE_URL,
    invitation:
      all('AWS::Cognito::UserPool')[0].AdminCreateUserConfig.InviteMessageTemplate.EmailMessage,
    alarmed: all('AWS::SNS::Subscription').map(({ Endpoint }) => Endpoint),
  };
}

test("a branch's links lead to its site, and its alarm to the hosts", () => {
  expect(synthesise('branch', FIT)).toEqual({
    links: FIT.siteAddress,
    invitation: expect.stringContaining(`${FIT.siteAddress}/admin/login`),
    alarmed: [FIT.alarmAddress],
  });
});

test("a sandbox's links lead to localhost, and it alarms nobody, whatever is configured", () => {
  expect(synthesise('sandbox', { ...FIT, mailDomain: 'example.org' })).toEqual({
    links: 'http://localhost:5173',
    invitation: expect.stringContaining('http://localhost:5173/admin/login'),
    alarmed: [],
  });
});

test("the whole backend has the site's address in those two places only", () => {
  const holders = new Set();
  JSON.stringify(templates, (key, value) => {
    if (typeof value === 'string' && value.includes(config.siteAddress)) holders.add(key);
    return value;
  });
  expect(holders).toEqual(new Set(['SITE_URL', 'EmailMessage']));
});

test.each([
  [{ siteAddress: 'https://www.example.org' }, 'siteAddress is still an example'],
  [{ siteAddress: 'https://www.koje.test/' }, 'no closing slash'],
  [{ siteAddress: 'www.koje.test' }, 'must be https://'],
  [{ mailDomain: 'example.org' }, 'mailDomain is still an example'],
  [{ mailDomain: 'info@koje.test' }, 'a bare domain'],
  [{ alarmAddress: 'host@example.com' }, 'alarmAddress is still an example'],
  [{ alarmAddress: undefined }, 'alarmAddress must name'],
])('a branch does not deploy with %o', (unfit, reason) => {
  expect(() => synthesise('branch', { ...FIT, ...unfit })).toThrow(reason);
});
