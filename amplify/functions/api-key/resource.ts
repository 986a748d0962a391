import { defineFunction } from '@aws-amplify/backend';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';

export const apiKey: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'api-key', schedule: 'every week' }),
  needs: [],
  extend(lambda, { api }) {
    // IAM knows no resource type for this action.
    lambda.addToRolePolicy(
      new PolicyStatement({ actions: ['appsync:UpdateApiKey'], resources: ['*'] }),
    );
    lambda.addEnvironment('API_ID', api.id);
    lambda.addEnvironment('API_KEY', api.key);
  },
};
