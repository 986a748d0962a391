import { RemovalPolicy } from 'aws-cdk-lib';
import type { CfnUserPool } from 'aws-cdk-lib/aws-cognito';
import { isSandbox } from './deployment';

interface Table {
  deletionProtectionEnabled: boolean;
  pointInTimeRecoveryEnabled: boolean;
  applyRemovalPolicy(policy: RemovalPolicy): void;
}

/** On a branch, neither a mistaken deploy nor deleting the app takes records or users with it. */
export function keepData(tables: Record<string, Table>, userPool: CfnUserPool): void {
  if (isSandbox(userPool)) return;
  for (const table of Object.values(tables)) {
    table.deletionProtectionEnabled = true;
    table.pointInTimeRecoveryEnabled = true;
    table.applyRemovalPolicy(RemovalPolicy.RETAIN);
  }
  userPool.deletionProtection = 'ACTIVE';
  userPool.applyRemovalPolicy(RemovalPolicy.RETAIN);
}
