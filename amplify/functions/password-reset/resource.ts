import { defineFunction } from '@aws-amplify/backend';
import type { IUserPool } from 'aws-cdk-lib/aws-cognito';
import { Policy, PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { Stack } from 'aws-cdk-lib';
import { FUNCTION_DEFAULTS } from '../../infrastructure/app-function';
import { END_SESSIONS_ACTIONS } from '../../shared/sessions/needs';

/** The user pool calls it, so it lies in the pool's stack and knows no table. */
export const passwordReset = defineFunction({
  ...FUNCTION_DEFAULTS,
  name: 'password-reset',
  resourceGroupName: 'auth',
});

/** In the role's own policy this would be a cycle: the pool waits for the function. */
export function grantPasswordReset({ role }: IFunction, userPool: IUserPool): void {
  const actions = END_SESSIONS_ACTIONS.map((action) => `cognito-idp:${action}`);
  new Policy(Stack.of(userPool), 'PasswordResetPolicy', {
    roles: role && [role],
    statements: [new PolicyStatement({ actions, resources: [userPool.userPoolArn] })],
  });
}
