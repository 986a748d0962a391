import { Stack } from 'aws-cdk-lib';
import { Template } from 'aws-cdk-lib/assertions';
import { Code, Function as Lambda, Runtime } from 'aws-cdk-lib/aws-lambda';
import { expect, test } from 'vitest';
import { allowFraudModel } from '#amplify/infrastructure/mail-fraud-model';
import { resourcesOf, templates } from './templates';

test('SES scans and stores a mail for the subdomain before it calls the function', () => {
  expect(
    resourcesOf('AWS::SES::ReceiptRule').map(({ Properties }) => Properties.Rule),
  ).toMatchObject([
    {
      Enabled: true,
      ScanEnabled: true,
      Recipients: [expect.stringMatching(/^eingang\./)],
      Actions: [
        { S3Action: { ObjectKeyPrefix: 'incoming/' } },
        { LambdaAction: { InvocationType: 'Event' } },
      ],
    },
  ]);
});

test('no deploy activates the rule set, so a sandbox cannot take the hosts’ mail', () => {
  expect(JSON.stringify(templates)).not.toMatch(/setActiveReceiptRuleSet/i);
});

test('a function may ask the configured model and no other', () => {
  const stack = new Stack(undefined, 'Test', {
    env: { account: '111111111111', region: 'eu-west-1' },
  });
  const code = {
    code: Code.fromInline('//'),
    handler: 'index.handler',
    runtime: Runtime.NODEJS_24_X,
  };
  allowFraudModel(new Lambda(stack, 'With', code), 'eu.vendor.model');
  allowFraudModel(new Lambda(stack, 'Without', code), '');
  const policies = Object.values(Template.fromStack(stack).findResources('AWS::IAM::Policy'));
  expect(policies.flatMap(({ Properties }) => Properties.PolicyDocument.Statement)).toEqual([
    {
      Effect: 'Allow',
      Action: 'bedrock:InvokeModel',
      Resource: [
        'arn:aws:bedrock:eu-west-1:111111111111:inference-profile/eu.vendor.model',
        'arn:aws:bedrock:*::foundation-model/vendor.model',
      ],
    },
  ]);
});
