import { defineFunction } from '@aws-amplify/backend';
import { Stack } from 'aws-cdk-lib';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';

/** It also reads every public model: see `watchPublicModels`. */
export const publish: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'publish', schedule: 'every 5m' }),
  needs: [{ writes: ['Publication'] }],
  extend(lambda) {
    const context = (key: string) => String(lambda.node.tryGetContext(`amplify-backend-${key}`));
    // A sandbox has no hosted site.
    if (context('type') !== 'branch') return;
    const branch = Stack.of(lambda).formatArn({
      service: 'amplify',
      resource: 'apps',
      resourceName: `${context('namespace')}/branches/${context('name')}`,
    });
    lambda.addToRolePolicy(
      new PolicyStatement({
        actions: ['amplify:ListJobs', 'amplify:StartJob'],
        resources: [branch, `${branch}/jobs/*`],
      }),
    );
    lambda.addEnvironment('HOSTING_APP', context('namespace'));
    lambda.addEnvironment('HOSTING_BRANCH', context('name'));
  },
};
