import { readFileSync } from 'node:fs';
import { Template } from 'aws-cdk-lib/assertions';
import { describe, expect, test } from 'vitest';
import { FAILURE_MARKER } from '#amplify/shared/report-failure';
import { allows } from '../../local/aws/policy';
import { assembly, description, resourcesOf, templates, validationReport } from './templates';

const names = description.functions.map(({ name }) => name);
const lambdas = assembly
  .all('AWS::Lambda::Function')
  .filter((lambda) => names.includes(lambda.attribute('Ref')));
const { bucketName, tableSuffix } = description.outputs.custom;
const table = (model) => `arn:aws:dynamodb:eu-west-1:000000000000:table/${model}${tableSuffix}`;
const whoMay = (action, resource) =>
  description.functions
    .filter(({ statements }) => allows(statements, { action, resources: [resource] }))
    .map(({ name }) => name);

/** The share of a limit that may be used, so that this fails well before a deploy does. */
const FULL = 0.8;
const count = (section = {}) => Object.keys(section).length;

describe('CloudFormation can take the templates', () => {
  test('none has a cycle', () => {
    expect(templates.length).toBeGreaterThan(description.tables.length);
    for (const { name, json } of templates)
      expect(() => Template.fromJSON(json), name).not.toThrow();
  });

  test('each has a fifth of its room left: in size, resources, parameters and outputs', () => {
    for (const { name, bytes, json } of templates) {
      expect(bytes, name).toBeLessThan(FULL * 1_000_000);
      expect(count(json.Resources), name).toBeLessThanOrEqual(FULL * 500);
      expect(count(json.Parameters), name).toBeLessThanOrEqual(FULL * 200);
      expect(count(json.Outputs), name).toBeLessThanOrEqual(FULL * 200);
    }
  });

  test('so has the first deploy, which creates all resources in one operation', () => {
    const all = templates.reduce((sum, { json }) => sum + count(json.Resources), 0);
    expect(all).toBeLessThanOrEqual(FULL * 2500);
  });

  test("so has each function's role, whose policies IAM limits to 10,240 characters", () => {
    for (const { name, statements } of description.functions) {
      // A real API's id has 26 characters, and stands in the name of every table.
      const policy = JSON.stringify(statements).replaceAll(tableSuffix, `-${'x'.repeat(26)}-NONE`);
      expect(policy.length, name).toBeLessThanOrEqual(FULL * 10_240);
    }
  });

  test('the stack of the custom operations has room for 50 more', () => {
    const { json } = templates.find(({ name }) => name.includes('FunctionDirectiveStack'));
    const countOf = (type) =>
      Object.values(json.Resources).filter(({ Type }) => Type.endsWith(type)).length;
    const [operations, functions] = [countOf('::Resolver'), countOf('::DataSource')];
    // An operation has its resolver and its check of rights; a function has four resources.
    expect(count(json.Resources)).toBeLessThanOrEqual(2 * operations + 4 * (functions + 1));
    expect(functions).toBeLessThanOrEqual(description.functions.length);
    expect(count(json.Resources) + 2 * 50).toBeLessThanOrEqual(500);
  });

  test("CDK's validation finds no error", () => {
    const violations = validationReport.pluginReports.flatMap((report) => report.violations);
    expect(violations.filter(({ severity }) => severity !== 'warning')).toEqual([]);
  });

  test('the committed amplify_outputs.json describes them (npm run outputs)', () => {
    expect(JSON.parse(readFileSync('amplify_outputs.json', 'utf8'))).toEqual(description.outputs);
  });
});

describe('a branch keeps its data', () => {
  test('every table is protected from deletion and can be turned back', () => {
    const tables = resourcesOf('Custom::AmplifyDynamoDBTable');
    expect(tables).toHaveLength(description.tables.length);
    for (const resource of tables) {
      expect(resource).toMatchObject({
        DeletionPolicy: 'Retain',
        Properties: {
          deletionProtectionEnabled: true,
          pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
        },
      });
    }
  });

  test('the bucket outlives the stack, and deleted files can be had back for as long as records', () => {
    const bucket = resourcesOf('AWS::S3::Bucket').find(({ id }) => id.toLowerCase() === bucketName);
    expect(bucket).toMatchObject({
      DeletionPolicy: 'Retain',
      Properties: { VersioningConfiguration: { Status: 'Enabled' } },
    });
    expect(bucket.Properties.LifecycleConfiguration.Rules).toMatchObject([
      { Prefix: 'temp/', ExpirationInDays: 1 },
      { NoncurrentVersionExpiration: { NoncurrentDays: 35 } },
    ]);
    expect(
      assembly.all('Custom::S3AutoDeleteObjects').map(({ BucketName }) => BucketName),
    ).not.toContain(bucketName);
  });

  test('the users outlive the stack', () => {
    expect(resourcesOf('AWS::Cognito::UserPool')).toMatchObject([
      { DeletionPolicy: 'Retain', Properties: { DeletionProtection: 'ACTIVE' } },
    ]);
  });
});

describe('rights are few', () => {
  test('nobody signs themselves up, and no identity has rights to files', () => {
    expect(assembly.all('AWS::Cognito::UserPool')).toMatchObject([
      { AdminCreateUserConfig: { AllowAdminCreateUserOnly: true } },
    ]);
    expect(assembly.all('AWS::Cognito::IdentityPool')).toMatchObject([
      { AllowUnauthenticatedIdentities: false },
    ]);
    const functionRoles = lambdas.map(({ Role }) => Role);
    const others = assembly
      .all('AWS::IAM::Policy')
      .filter(({ Roles }) => !Roles.every((role) => functionRoles.includes(role)));
    expect(JSON.stringify(others)).not.toContain(bucketName);
  });

  test('CloudFront may read public/ and nothing else', () => {
    expect(description.buckets.flatMap(({ cloudFront }) => cloudFront)).toMatchObject([
      { Action: 's3:GetObject', Resource: `arn:aws:s3:::${bucketName}/public/*` },
    ]);
  });

  test('no function has all actions of a service, every table or the whole bucket', () => {
    const actions = description.functions.flatMap(({ statements }) =>
      statements.flatMap(({ Action }) => Action),
    );
    expect(actions.filter((action) => /(^|:)\*$/.test(action))).toEqual([]);
    expect(whoMay('dynamodb:GetItem', table('Unknown'))).toEqual([]);
    expect(whoMay('dynamodb:DeleteTable', table('Booking'))).toEqual([]);
    expect(whoMay('s3:GetObject', `arn:aws:s3:::${bucketName}/unknown`)).toEqual([]);
  });

  test('only one function manages users, and the public calendar reads no guest', () => {
    const [pool] = assembly.all('AWS::Cognito::UserPool');
    expect(whoMay('cognito-idp:AdminCreateUser', pool.attribute('Arn'))).toEqual(['users']);
    expect(whoMay('dynamodb:GetItem', table('Contact'))).not.toContain('availability');
  });

  test("whoever sends mail may use the configuration set that SES's console attaches", () => {
    const senders = (resource) =>
      whoMay('ses:SendRawEmail', `arn:aws:ses:eu-west-1:000000000000:${resource}`);
    expect(senders('identity/example.org')).toContain('enquiries');
    expect(senders('configuration-set/default')).toEqual(senders('identity/example.org'));
  });

  test("no function on AWS has the local backend's allowances", () => {
    for (const { environment } of description.functions) {
      expect(environment).not.toHaveProperty('ALLOW_LOOPBACK_FEEDS');
      if (environment.TABLE_SUFFIX) expect(environment.SITE_URL).toMatch(/^https:/);
    }
  });
});

describe('it runs unattended', () => {
  const [filter] = assembly.all('AWS::Logs::MetricFilter');

  test('every function runs on Node 24, and so does the build', () => {
    expect(lambdas.map(({ Runtime }) => Runtime)).toEqual(names.map(() => 'nodejs24.x'));
    const versions = readFileSync('amplify.yml', 'utf8').match(/(?<=nvm \w+ )\d+/g);
    expect(versions).toEqual(['24', '24']);
  });

  test('every function logs to the watched log, which is kept for three months', () => {
    expect(lambdas.map(({ LoggingConfig }) => LoggingConfig.LogGroup)).toEqual(
      names.map(() => filter.LogGroupName),
    );
    const log = assembly
      .all('AWS::Logs::LogGroup')
      .find((group) => group.attribute('Ref') === filter.LogGroupName);
    expect(log.RetentionInDays).toBe(90);
  });

  test('an unexpected failure, a time-out and dropped work each raise an alarm, and a refusal does not', () => {
    const [topic] = assembly.all('AWS::SNS::Topic');
    const once = {
      Statistic: 'Sum',
      Threshold: 1,
      EvaluationPeriods: 1,
      AlarmActions: [topic.attribute('Ref')],
    };
    for (const sign of [FAILURE_MARKER, 'Task timed out', 'Status: timeout'])
      expect(filter.FilterPattern).toContain(`?"${sign}"`);
    expect(assembly.all('AWS::CloudWatch::Alarm')).toMatchObject([
      { ...once, MetricName: filter.MetricTransformations[0].MetricName },
      { ...once, MetricName: 'AsyncEventsDropped' },
    ]);
  });

  test('the API key is renewed every week', () => {
    const { expression } = description.schedules.find(
      ({ functionName }) => functionName === 'api-key',
    );
    expect(expression).toMatch(/^cron\(0 0 \? \* \w+ \*\)$/);
  });

  test('the deploy that brings the masking runs it on what is stored, and so does each day', () => {
    const invoked = assembly.all('Custom::AWS').map(({ Create }) => JSON.parse(Create).parameters);
    expect(invoked).toContainEqual(expect.objectContaining({ FunctionName: 'secrets' }));
    expect(description.schedules.map(({ functionName }) => functionName)).toContain('secrets');
  });

  test('the first deploy creates the standard data', () => {
    const [{ Create }] = assembly.all('Custom::AWS');
    const { FunctionName, Payload } = JSON.parse(Create).parameters;
    expect([FunctionName, JSON.parse(Payload).fieldName]).toEqual([
      'settings',
      'createStandardData',
    ]);
  });
});
