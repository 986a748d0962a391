import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { AWS_CHECKS } from './aws-checks';
import { describeResult, runCheck } from './check';

const TOPIC = 'arn:aws:sns:eu-west-1:000000000000:alarms';
const inDays = (days) => Math.floor(Date.now() / 1000) + days * 86_400 + 3600;
const SOUND = {
  key: { id: 'da2-key', expires: inDays(360) },
  identity: { VerifiedForSendingStatus: true, DkimAttributes: { Status: 'SUCCESS' } },
  account: { ProductionAccessEnabled: true, SendingEnabled: true },
  ruleSet: 'own-rules',
  topic: TOPIC,
  subscription: `${TOPIC}:1`,
};

let state;
const refusal = (status, type) => ({
  status,
  headers: { 'x-amzn-errortype': type },
  body: '{"message":"No."}',
});
const json = (value) => ({ body: JSON.stringify(value) });
const xml = (action, content) => ({
  body: `<${action}Response><${action}Result>${content}</${action}Result></${action}Response>`,
});

/** Reads alone, as each service words its answer. */
const ANSWERS = {
  'GET /v1/apis/abc/apikeys': () => json({ apiKeys: [state.key] }),
  'GET /v2/email/identities/koje.test': () =>
    state.identity ? json(state.identity) : refusal(404, 'NotFoundException'),
  'GET /v2/email/account': () =>
    state.account ? json(state.account) : refusal(403, 'AccessDeniedException'),
  DescribeActiveReceiptRuleSet: (action) =>
    xml(action, state.ruleSet && `<Metadata><Name>${state.ruleSet}</Name></Metadata>`),
  ListTopics: (action) =>
    xml(action, `<Topics><member><TopicArn>${state.topic}</TopicArn></member></Topics>`),
  ListSubscriptionsByTopic: (action) =>
    xml(
      action,
      `<Subscriptions><member><SubscriptionArn>${state.subscription}</SubscriptionArn></member></Subscriptions>`,
    ),
};

const server = createServer(async (request, response) => {
  const form = new URLSearchParams(Buffer.concat(await request.toArray()).toString());
  const action = form.get('Action') ?? `${request.method} ${request.url}`;
  const {
    status = 200,
    headers,
    body,
  } = ANSWERS[action]?.(action) ?? refusal(400, 'UnknownOperation');
  response.writeHead(status, headers).end(body);
}).listen(0, '127.0.0.1');
await once(server, 'listening');
afterAll(() => server.close().closeAllConnections());

const account = {
  outputs: {
    auth: { aws_region: 'eu-west-1' },
    data: { api_key: 'da2-key' },
    custom: {
      tableSuffix: '-abc-NONE',
      mailDomain: 'koje.test',
      mailRuleSet: 'own-rules',
      alarmTopic: 'alarms',
    },
  },
  client: {
    region: 'eu-west-1',
    endpoint: `http://127.0.0.1:${server.address().port}`,
    credentials: { accessKeyId: 'dummy', secretAccessKey: 'dummy' },
  },
};

async function failuresWith(changes) {
  state = { ...SOUND, ...changes };
  const results = await Promise.all(AWS_CHECKS.map((check) => runCheck(check, account)));
  return results.filter(({ faults }) => faults.length > 0).map(describeResult);
}

test('an account that is set up passes every check, by reading alone', async () => {
  expect(await failuresWith({})).toEqual([]);
});

test.each([
  [
    { key: { id: 'da2-key', expires: inDays(200) } },
    /expiry\n.*200 days left.*\n.*To do: .*apikey/,
  ],
  [{ key: { id: 'da2-other', expires: inDays(360) } }, /expiry\n.*does not know.*\n.*To do: Push/],
  [{ identity: undefined }, /identity\n.*NotFound.*\n.*To do: .*create an identity/],
  [
    { identity: { DkimAttributes: { Status: 'PENDING' } } },
    /not verified.\n.*PENDING.\n.*To do: .*DKIM/,
  ],
  [{ account: { SendingEnabled: true } }, /production access\n.*\n.*To do: Request it/],
  [{ account: { ProductionAccessEnabled: true } }, /paused.*\n.*To do: .*Support/],
  [{ account: undefined }, /AccessDenied.*\n.*To do: .*AWS_PROFILE/],
  [{ ruleSet: '' }, /None is active.*\n.*To do: aws ses set-active.* own-rules/],
  [
    { ruleSet: 'of-a-sandbox' },
    /of-a-sandbox is active.*\n.*To do: aws ses set-active.* own-rules/,
  ],
  [{ subscription: 'PendingConfirmation' }, /subscription\n.*\n.*To do: Click the link/],
  [{ topic: `${TOPIC}-of-a-sandbox` }, /no topic alarms.\n.*To do: .*AWS_PROFILE/],
])('%j fails one check, which says what to do', async (changes, report) => {
  expect(await failuresWith(changes)).toEqual([expect.stringMatching(report)]);
});
