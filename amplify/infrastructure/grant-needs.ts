import { Stack } from 'aws-cdk-lib';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { isMasked } from '#domain/secrets/masked-fields';
import type { Needs, Surroundings } from './app-function';
import { configFor } from './deployment';

const TABLE_READS = ['GetItem', 'BatchGetItem', 'Query', 'Scan', 'ConditionCheckItem'];
const TABLE_WRITES = ['PutItem', 'UpdateItem', 'DeleteItem', 'BatchWriteItem'];

/** Amplify names a table `<Model>-<API id>-NONE`. */
export const tableSuffix = (apiId: string): string => `-${apiId}-NONE`;

const distinct = (values: readonly string[]) => [...new Set(values)].sort();

/**
 * Tables are named by pattern rather than by reference: a reference per function and table would
 * bring the data template near CloudFormation's size limit.
 */
export function grantNeeds(
  lambda: Lambda,
  needs: readonly Needs[],
  { api, bucket, userPool }: Surroundings,
): void {
  const stack = Stack.of(lambda);
  const all = (key: Exclude<keyof Needs, 'sendsMail'>) =>
    distinct(needs.flatMap((need) => need[key] ?? []));
  const allow = (service: string, actions: string[], resources: string[]) => {
    if (actions.length === 0 || resources.length === 0) return;
    const named = actions.map((action) => `${service}:${action}`);
    lambda.addToRolePolicy(new PolicyStatement({ actions: named, resources }));
  };

  const suffix = tableSuffix(api.id);
  // The closing wildcard covers the table's indexes.
  const table = (model: string) => `arn:aws:dynamodb:*:${stack.account}:table/${model}${suffix}*`;
  const onlyRead = distinct([...all('reads'), ...all('appends')]).filter(
    (model) => !all('writes').includes(model),
  );
  allow('dynamodb', TABLE_READS, onlyRead.map(table));
  allow('dynamodb', [...TABLE_READS, ...TABLE_WRITES], all('writes').map(table));
  allow('dynamodb', ['PutItem'], all('appends').map(table));
  // Every function asks whether a restore is unfinished before it does anything.
  allow('dynamodb', ['GetItem'], [table('Upkeep')]);
  // Every commit of text that editors can read hides the secrets in it.
  if ([...all('writes'), ...all('appends')].some(isMasked))
    allow('dynamodb', ['GetItem'], [table('SecretList')]);
  lambda.addEnvironment('TABLE_SUFFIX', suffix);
  lambda.addEnvironment('SITE_URL', configFor(lambda).siteAddress);

  const files = (prefix: string) => bucket.arnForObjects(`${prefix}*`);
  const prefixes = distinct([...all('readsFiles'), ...all('addsFiles'), ...all('writesFiles')]);
  allow('s3', ['GetObject'], prefixes.map(files));
  allow('s3', ['PutObject', 'DeleteObject', 'AbortMultipartUpload'], all('writesFiles').map(files));
  allow('s3', ['PutObject'], all('addsFiles').map(files));
  if (prefixes.length > 0) {
    // Without it S3 answers "access denied" where a key is merely missing.
    allow('s3', ['ListBucket'], [bucket.bucketArn]);
    lambda.addEnvironment('BUCKET_NAME', bucket.bucketName);
  }

  allow('cognito-idp', all('userPoolActions'), [userPool.userPoolArn]);
  if (all('userPoolActions').length > 0) lambda.addEnvironment('USER_POOL_ID', userPool.userPoolId);

  if (needs.some((need) => need.sendsMail)) {
    // A new account also needs the right on each verified recipient's identity, and an identity
    // with a default configuration set needs it on that set.
    const resources = ['identity', 'configuration-set'].map((resource) =>
      stack.formatArn({ service: 'ses', resource, resourceName: '*' }),
    );
    allow('ses', ['SendEmail', 'SendRawEmail'], resources);
  }
}
