import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import type { Surroundings } from './app-function';
import { grantNeeds } from './grant-needs';
import { modelNames } from './model-names';

/** Lets `packer` read every model, so that a new one is in the backup, and lets `starter` start it. */
export function wireBackup(
  { starter, packer }: { starter: Lambda; packer: Lambda },
  schema: string,
  surroundings: Surroundings,
): void {
  grantNeeds(packer, [{ reads: modelNames(schema) }], surroundings);
  starter.addToRolePolicy(
    new PolicyStatement({ actions: ['lambda:InvokeFunction'], resources: [packer.functionArn] }),
  );
  starter.addEnvironment('BACKUP_FUNCTION', packer.functionName);
}
