import type { CfnIdentityPool, CfnUserPool } from 'aws-cdk-lib/aws-cognito';

/** Amplify's defaults let anyone sign up and hand AWS credentials to visitors. */
export function restrictSignIn(userPool: CfnUserPool, identityPool: CfnIdentityPool): void {
  userPool.addPropertyOverride('AdminCreateUserConfig.AllowAdminCreateUserOnly', true);
  userPool.policies = {
    passwordPolicy: {
      minimumLength: 12,
      requireLowercase: true,
      requireUppercase: true,
      requireNumbers: true,
      requireSymbols: true,
      temporaryPasswordValidityDays: 7,
    },
  };
  identityPool.allowUnauthenticatedIdentities = false;
}
