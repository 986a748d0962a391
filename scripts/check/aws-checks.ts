import { AppSync } from '@aws-sdk/client-appsync';
import { SES } from '@aws-sdk/client-ses';
import { SESv2 } from '@aws-sdk/client-sesv2';
import { paginateListTopics, SNS } from '@aws-sdk/client-sns';
import { differenceInDays, fromUnixTime } from 'date-fns';
import { RENEW_KEY } from './api-checks';
import { Fault, reasonOf, type Check } from './check';
import type { Site } from './site';

/** A site's account, as far as its outputs name things in it. */
export interface Account {
  outputs: Site['outputs'];
  /** Settings for any SDK client. */
  client: object;
}

/** The key is extended to 364 days every week, so less than this means that three runs failed. */
const LEAST_KEY_DAYS = 340;

const NO_ACCESS =
  /Credential|AccessDenied|Unauthorized|Authorization|ExpiredToken|ClientToken|UnrecognizedClient|Signature/;

/** A refusal of the caller says nothing of the thing that was asked about, so it has its own remedy. */
function asked<T>(call: Promise<T>): Promise<T> {
  return call.catch((error: Error) => {
    if (!NO_ACCESS.test(error.name)) throw error;
    throw new Fault(
      reasonOf(error),
      "Sign in to the site's account with the right to read, and set AWS_PROFILE.",
    );
  });
}

function named({ outputs }: Account, key: string): string {
  const value = outputs.custom[key];
  if (!value) throw new Fault(`The site's outputs lack ${key}.`, 'Deploy this release first.');
  return value;
}

const keyExpiry: Check<Account> = {
  name: "The API key's expiry",
  remedy: `${RENEW_KEY} If it fails, its log says why. AWS_PROFILE must name the site's account.`,
  async *run(account) {
    const apiId = named(account, 'tableSuffix').split('-')[1];
    const { apiKeys = [] } = await asked(new AppSync(account.client).listApiKeys({ apiId }));
    const key = apiKeys.find(({ id }) => id === account.outputs.data.api_key);
    if (!key?.expires)
      throw new Fault("The API does not know the site's key.", 'Push an empty commit.');
    const days = differenceInDays(fromUnixTime(key.expires), new Date());
    if (days < LEAST_KEY_DAYS)
      yield `It has ${Math.max(days, 0)} days left, so the weekly extension does not work.`;
  },
};

const mailIdentity: Check<Account> = {
  name: "SES: the domain's identity",
  remedy:
    'In the SES console, create an identity for the domain, and add its three DKIM records to the DNS.',
  async *run(account) {
    const EmailIdentity = named(account, 'mailDomain');
    const identity = await asked(new SESv2(account.client).getEmailIdentity({ EmailIdentity }));
    const dkim = identity.DkimAttributes?.Status ?? 'not set up';
    if (!identity.VerifiedForSendingStatus) yield `${EmailIdentity} is not verified.`;
    if (dkim !== 'SUCCESS') yield `Its DKIM is ${dkim}.`;
  },
};

const mailAccess: Check<Account> = {
  name: 'SES: production access',
  remedy: 'Request it under "Account dashboard" in the SES console.',
  async *run({ client }) {
    const { ProductionAccessEnabled, SendingEnabled } = await asked(
      new SESv2(client).getAccount({}),
    );
    if (!ProductionAccessEnabled) yield 'SES delivers only to verified addresses, so to no guest.';
    if (!SendingEnabled)
      yield new Fault('AWS has paused sending.', 'Answer its case in the Support Center.');
  },
};

const mailRules: Check<Account> = {
  name: 'SES: the active rule set',
  remedy: 'Look under "Email receiving" in the SES console.',
  async *run(account) {
    const own = named(account, 'mailRuleSet');
    const { Metadata } = await asked(new SES(account.client).describeActiveReceiptRuleSet({}));
    if (Metadata?.Name === own) return;
    yield new Fault(
      `${Metadata?.Name ?? 'None'} is active, so no mail reaches this back office.`,
      `aws ses set-active-receipt-rule-set --region ${account.outputs.auth.aws_region} --rule-set-name ${own}`,
    );
  },
};

async function topicNamed(client: SNS, name: string): Promise<string | undefined> {
  for await (const { Topics = [] } of paginateListTopics({ client }, {})) {
    const topic = Topics.find(({ TopicArn }) => TopicArn?.endsWith(`:${name}`));
    if (topic) return topic.TopicArn;
  }
  return undefined;
}

const alarm: Check<Account> = {
  name: "The alarm's subscription",
  remedy:
    'Click the link that AWS mailed to alarmAddress. If it has expired, subscribe the address anew in the SNS console.',
  async *run(account) {
    const [client, name] = [new SNS(account.client), named(account, 'alarmTopic')];
    const TopicArn = await asked(topicNamed(client, name));
    if (!TopicArn)
      throw new Fault(
        `This account has no topic ${name}.`,
        "Set AWS_PROFILE to the site's account.",
      );
    const { Subscriptions = [] } = await asked(client.listSubscriptionsByTopic({ TopicArn }));
    // Until it is confirmed, and after unsubscribing, a word stands in place of the ARN.
    if (!Subscriptions.some(({ SubscriptionArn }) => SubscriptionArn?.startsWith('arn:')))
      yield `Nobody has confirmed a subscription to ${name}, so nobody is told of a failure.`;
  },
};

export const AWS_CHECKS = [keyExpiry, mailIdentity, mailAccess, mailRules, alarm];
