import { Stack } from 'aws-cdk-lib';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { config } from '../config';

/** Lets a function ask the configured model, and no other. Without one it gets no right at all. */
export function allowFraudModel(lambda: Lambda, profile = config.fraudModel): void {
  if (!profile) return;
  const { account, region } = Stack.of(lambda);
  // A profile such as `eu.…` passes each call on to its model in one of several regions.
  const model = profile.replace(/^(?:eu|us|apac|global)\./, '');
  lambda.addEnvironment('FRAUD_MODEL_ID', profile);
  lambda.addToRolePolicy(
    new PolicyStatement({
      actions: ['bedrock:InvokeModel'],
      resources: [
        `arn:aws:bedrock:${region}:${account}:inference-profile/${profile}`,
        `arn:aws:bedrock:*::foundation-model/${model}`,
      ],
    }),
  );
}
