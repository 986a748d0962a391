import { Duration, RemovalPolicy, Stack } from 'aws-cdk-lib';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { BlockPublicAccess, Bucket } from 'aws-cdk-lib/aws-s3';
import { ReceiptRuleSet } from 'aws-cdk-lib/aws-ses';
import { Lambda as Invoke, LambdaInvocationType, S3 as Store } from 'aws-cdk-lib/aws-ses-actions';
import { config } from '../config';
import { INBOX_PREFIX } from '../shared/mail/mail-keys';

/** The hosts keep their mailbox on the main domain and forward to any address of this one. */
const RECEIVING_DOMAIN = `eingang.${config.mailDomain}`;

/**
 * SES stores each mail and then calls the function. The rule set is not activated here: an account
 * has one active set, and a sandbox must never take the hosts' mail.
 */
export function receiveMail(lambda: Lambda): ReceiptRuleSet {
  const stack = Stack.of(lambda);
  // A bucket of its own, since SES's rights on the main one would tie two stacks in a cycle.
  const inbox = new Bucket(stack, 'MailInbox', {
    blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
    enforceSSL: true,
    removalPolicy: RemovalPolicy.RETAIN,
  });
  inbox.grantRead(lambda, `${INBOX_PREFIX}*`);
  inbox.grantDelete(lambda, `${INBOX_PREFIX}*`);
  lambda.addEnvironment('INBOX_BUCKET_NAME', inbox.bucketName);
  // Past this age the sweep takes over, and the two must not meet.
  lambda.configureAsyncInvoke({ retryAttempts: 2, maxEventAge: Duration.minutes(15) });

  const rules = new ReceiptRuleSet(stack, 'MailRules');
  rules.addRule('Receive', {
    recipients: [RECEIVING_DOMAIN],
    scanEnabled: true,
    actions: [
      new Store({ bucket: inbox, objectKeyPrefix: INBOX_PREFIX }),
      new Invoke({ function: lambda, invocationType: LambdaInvocationType.EVENT }),
    ],
  });
  return rules;
}
