import type { Assembly } from './assembly';
import { describeApi, describeTables } from './describe-api';
import { describeFunctions, describeSchedules } from './describe-functions';
import { describeOutputs } from './describe-outputs';
import type {
  BucketDescription,
  CorsRule,
  Description,
  PasswordPolicy,
  ReceiptRuleDescription,
  Statement,
  UserPoolDescription,
} from './description';
import { functionNameIn } from './resource-attributes';

interface UserPool {
  Policies: { PasswordPolicy: PasswordPolicy };
  AdminCreateUserConfig?: { InviteMessageTemplate?: UserPoolDescription['invitation'] };
  VerificationMessageTemplate?: UserPoolDescription['verification'];
  LambdaConfig?: { PostConfirmation?: string };
}

interface UserPoolClient {
  AccessTokenValidity?: number;
  TokenValidityUnits?: { AccessToken?: keyof typeof SECONDS_IN };
}

const SECONDS_IN = { seconds: 1, minutes: 60, hours: 3600, days: 86_400 };

interface BucketPolicy {
  Bucket: string;
  PolicyDocument: { Statement: (Statement & { Principal?: { Service?: string } })[] };
}

interface ReceiptRule {
  Recipients?: string[];
  ScanEnabled?: boolean;
  Actions: {
    S3Action?: { BucketName: string; ObjectKeyPrefix?: string };
    LambdaAction?: { FunctionArn: string };
  }[];
}

function describeUserPool(assembly: Assembly): UserPoolDescription {
  const [pool] = assembly.all<UserPool>('AWS::Cognito::UserPool');
  const [client] = assembly.all<UserPoolClient>('AWS::Cognito::UserPoolClient');
  if (!pool || !client) throw new Error('The backend defines no user pool.');
  const trigger = pool.LambdaConfig?.PostConfirmation;
  return {
    id: pool.attribute('Ref'),
    clientId: client.attribute('Ref'),
    groups: assembly
      .all<object>('AWS::Cognito::UserPoolGroup')
      .map((group) => group.attribute('Ref')),
    passwordPolicy: pool.Policies.PasswordPolicy,
    tokenSeconds:
      (client.AccessTokenValidity ?? 1) *
      SECONDS_IN[client.TokenValidityUnits?.AccessToken ?? 'hours'],
    postConfirmation: trigger && functionNameIn(trigger),
    invitation: pool.AdminCreateUserConfig?.InviteMessageTemplate,
    verification: pool.VerificationMessageTemplate,
  };
}

function describeBuckets(assembly: Assembly): BucketDescription[] {
  const policies = assembly.all<BucketPolicy>('AWS::S3::BucketPolicy');
  return assembly
    .all<{ CorsConfiguration?: { CorsRules: CorsRule[] } }>('AWS::S3::Bucket')
    .map((bucket) => ({
      name: bucket.attribute('Ref'),
      cors: bucket.CorsConfiguration?.CorsRules ?? [],
      cloudFront: policies
        .filter(({ Bucket }) => Bucket === bucket.attribute('Ref'))
        .flatMap(({ PolicyDocument }) => PolicyDocument.Statement)
        .filter(({ Principal }) => Principal?.Service === 'cloudfront.amazonaws.com'),
    }));
}

function describeReceiptRules(assembly: Assembly): ReceiptRuleDescription[] {
  return assembly.all<{ Rule: ReceiptRule }>('AWS::SES::ReceiptRule').flatMap(({ Rule }) => {
    const store = Rule.Actions.find(({ S3Action }) => S3Action)?.S3Action;
    const notify = Rule.Actions.find(({ LambdaAction }) => LambdaAction)?.LambdaAction;
    if (!store) return [];
    return {
      recipients: Rule.Recipients ?? [],
      scans: Boolean(Rule.ScanEnabled),
      bucket: store.BucketName,
      prefix: store.ObjectKeyPrefix ?? '',
      functionName: notify && functionNameIn(notify.FunctionArn),
    };
  });
}

/** Reads a synthesised backend whose own functions have the given names. */
export function describe(assembly: Assembly, functionNames: string[]): Description {
  const userPool = describeUserPool(assembly);
  return {
    api: describeApi(assembly),
    tables: describeTables(assembly),
    functions: describeFunctions(assembly, functionNames),
    schedules: describeSchedules(assembly),
    userPool,
    buckets: describeBuckets(assembly),
    receiptRules: describeReceiptRules(assembly),
    outputs: describeOutputs(assembly, userPool),
  };
}
