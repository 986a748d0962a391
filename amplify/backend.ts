import { defineBackend } from '@aws-amplify/backend';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { auth } from './auth/resource';
import { restrictSignIn } from './auth/restrict-sign-in';
import { data } from './data/resource';
import { functions } from './functions';
import type { AppFunction, Surroundings } from './infrastructure/app-function';
import { expireRows } from './infrastructure/expire-rows';
import { grantNeeds } from './infrastructure/grant-needs';
import { publishPictures } from './storage/publish-pictures';
import { expireFiles } from './storage/expire-files';
import { storage } from './storage/resource';

type FunctionName = keyof typeof functions;
const names = Object.keys(functions) as FunctionName[];
const factories = Object.fromEntries(names.map((name) => [name, functions[name].factory]));

const backend = defineBackend({
  auth,
  data,
  storage,
  ...(factories as Record<FunctionName, AppFunction['factory']>),
});

restrictSignIn(backend.auth.resources.cfnResources);
expireRows(backend.data.resources.cfnResources.amplifyDynamoDbTables);

const surroundings: Surroundings = {
  userPool: backend.auth.resources.userPool,
  bucket: backend.storage.resources.bucket,
  publish: (custom) => backend.addOutput({ custom }),
};

expireFiles(backend.storage.resources.cfnResources.cfnBucket);
surroundings.publish({ filesUrl: publishPictures(surroundings.bucket) });

for (const name of names) {
  const lambda = backend[name].resources.lambda as Lambda;
  grantNeeds(lambda, functions[name].needs, { ...surroundings, apiId: backend.data.apiId });
  functions[name].extend?.(lambda, surroundings);
}
