import { defineBackend } from '@aws-amplify/backend';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { auth } from './auth/resource';
import { restrictSignIn } from './auth/restrict-sign-in';
import { wordInvitation } from './auth/word-invitation';
import { config } from './config';
import { data, schema } from './data/resource';
import { serving } from './data/served-by';
import { factories, functions, type FunctionName } from './functions';
import { grantPasswordReset, passwordReset } from './functions/password-reset/resource';
import type { Surroundings } from './infrastructure/app-function';
import { checkGeneratedMutations } from './infrastructure/check-generated-mutations';
import { expireRows } from './infrastructure/expire-rows';
import { grantNeeds, tableSuffix } from './infrastructure/grant-needs';
import { keepData } from './infrastructure/keep-data';
import { runOnDeploy } from './infrastructure/run-on-deploy';
import { watchFunctions } from './infrastructure/watch-functions';
import { watchPublicModels } from './infrastructure/watch-public-models';
import { wireBackup } from './infrastructure/wire-backup';
import { SESSION_NEEDS } from './shared/sessions/needs';
import { STANDARD_DATA_EVENT } from './shared/standard-data-event';
import { expireFiles } from './storage/expire-files';
import { publishPictures } from './storage/publish-pictures';
import { storage } from './storage/resource';

const names = Object.keys(functions) as FunctionName[];

const backend = defineBackend({
  auth,
  data,
  storage,
  passwordReset,
  ...factories,
});

const tables = backend.data.resources.cfnResources.amplifyDynamoDbTables;
restrictSignIn(backend.auth.resources.cfnResources);
wordInvitation(backend.auth.resources.cfnResources.cfnUserPool);
grantPasswordReset(backend.passwordReset.resources.lambda, backend.auth.resources.userPool);
checkGeneratedMutations(backend.data.resources, backend.users.resources.lambda);
expireRows(tables);
expireFiles(backend.storage.resources.cfnResources.cfnBucket);
keepData(tables, backend.auth.resources.cfnResources.cfnUserPool);

const surroundings: Surroundings = {
  api: { id: backend.data.apiId, key: backend.data.apiKey ?? '' },
  userPool: backend.auth.resources.userPool,
  bucket: backend.storage.resources.bucket,
  publish: (custom) => backend.addOutput({ custom }),
};

for (const name of names) {
  const lambda = backend[name].resources.lambda as Lambda;
  const { needs } = functions[name];
  grantNeeds(lambda, serving.has(name) ? [...needs, SESSION_NEEDS] : needs, surroundings);
  functions[name].extend?.(lambda, surroundings);
}
watchPublicModels(
  backend.publish.resources.lambda as Lambda,
  schema.transform().schema,
  surroundings,
);
wireBackup(
  {
    starter: backend.upkeep.resources.lambda as Lambda,
    packer: backend.backup.resources.lambda as Lambda,
  },
  schema.transform().schema,
  surroundings,
);
const alarms = watchFunctions(
  backend.createStack('monitoring'),
  [...names, 'passwordReset' as const].map(
    (name) => backend[name].resources.cfnResources.cfnFunction,
  ),
);
runOnDeploy(backend.createStack('first-data'), [
  { id: 'StandardData', lambda: backend.settings.resources.lambda, event: STANDARD_DATA_EVENT },
  { id: 'StandardTips', lambda: backend.content.resources.lambda, event: {} },
  { id: 'HideSecrets', lambda: backend.secrets.resources.lambda, event: {} },
  { id: 'IndexBookings', lambda: backend.upkeep.resources.lambda, event: {} },
]);

surroundings.publish({
  filesUrl: publishPictures(surroundings.bucket),
  // For the commands. They are names, and open nothing without AWS credentials.
  tableSuffix: tableSuffix(backend.data.apiId),
  bucketName: surroundings.bucket.bucketName,
  settingsFunction: backend.settings.resources.lambda.functionName,
  alarmTopic: alarms.topicName,
  mailDomain: config.mailDomain,
  // Lets a later build of the same commit skip the backend: see scripts/deploy-backend.sh.
  ...(process.env.DEPLOYED_COMMIT && { deployedCommit: process.env.DEPLOYED_COMMIT }),
});
