import { defineFunction } from '@aws-amplify/backend';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { BACKUP_NEEDS } from '../../shared/backup/archive-keys';
import { LASTING_FILES } from '../../storage/prefixes';

/** It also reads every model (`wireBackup`), and for that reason answers no request. */
export const backup: AppFunction = {
  factory: defineFunction({
    ...FUNCTION_DEFAULTS,
    name: 'backup',
    // Lambda's longest, with a whole core for gzip and room for two readings of the records.
    timeoutSeconds: 900,
    memoryMB: 2048,
    // The schedule deletes an archive whose time is up.
    schedule: 'every 1h',
  }),
  needs: [BACKUP_NEEDS, { readsFiles: LASTING_FILES }],
  extend(lambda) {
    // IAM knows no resource type for this action.
    lambda.addToRolePolicy(
      new PolicyStatement({ actions: ['dynamodb:ListTables'], resources: ['*'] }),
    );
  },
};
