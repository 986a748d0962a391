import type { CfnIdentityPool, CfnUserPool, CfnUserPoolClient } from 'aws-cdk-lib/aws-cognito';
import { MINIMUM_PASSWORD_LENGTH } from '#domain/users/password-rules';

interface Resources {
  cfnUserPool: CfnUserPool;
  cfnUserPoolClient: CfnUserPoolClient;
  cfnIdentityPool: CfnIdentityPool;
}

/** The shortest that Cognito allows. */
const TOKEN_MINUTES = 5;

/** Amplify's defaults let anyone sign up and hand AWS credentials to visitors. */
export function restrictSignIn(resources: Resources): void {
  const {
    cfnUserPool: userPool,
    cfnUserPoolClient: client,
    cfnIdentityPool: identityPool,
  } = resources;
  userPool.addPropertyOverride('AdminCreateUserConfig.AllowAdminCreateUserOnly', true);
  userPool.policies = {
    passwordPolicy: {
      minimumLength: MINIMUM_PASSWORD_LENGTH,
      requireLowercase: true,
      requireUppercase: true,
      requireNumbers: true,
      requireSymbols: true,
      temporaryPasswordValidityDays: 7,
    },
  };
  identityPool.allowUnauthenticatedIdentities = false;

  // Generated queries accept a token until it expires, so a disabled user can read for this long.
  client.accessTokenValidity = TOKEN_MINUTES;
  client.idTokenValidity = TOKEN_MINUTES;
  client.tokenValidityUnits = { accessToken: 'minutes', idToken: 'minutes' };
}
