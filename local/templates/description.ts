export const REGION = 'eu-west-1';
export const ACCOUNT = '000000000000';

/** Stands in a description wherever the address of the running backend belongs. */
export const PLACEHOLDER_ORIGIN = 'https://local.invalid';

export interface KeyPart {
  AttributeName: string;
  KeyType: 'HASH' | 'RANGE';
}

export interface IndexDescription {
  IndexName: string;
  KeySchema: KeyPart[];
  Projection: { ProjectionType: string; NonKeyAttributes?: string[] };
}

export interface TableDescription {
  TableName: string;
  KeySchema: KeyPart[];
  AttributeDefinitions: { AttributeName: string; AttributeType: string }[];
  GlobalSecondaryIndexes?: IndexDescription[];
  TimeToLiveSpecification?: { AttributeName: string; Enabled: boolean };
}

export interface Statement {
  Effect: 'Allow' | 'Deny';
  Action: string | string[];
  Resource?: string | string[];
  Condition?: Record<string, Record<string, string | string[]>>;
}

export interface FunctionDescription {
  name: string;
  environment: Record<string, string>;
  timeoutSeconds: number;
  statements: Statement[];
  /** How often a failed asynchronous invocation is repeated, and which function then hears of it. */
  retries: number;
  onFailure?: string;
  hasUrl: boolean;
}

export interface ScheduleDescription {
  functionName: string;
  expression: string;
  timeZone: string;
  input?: string;
}

interface Mapping {
  request: string;
  response: string;
  source?: string;
}

export interface ApiDescription {
  schema: string;
  key: string;
  defaultMode: string;
  sources: { name: string; table?: string; functionName?: string }[];
  steps: (Mapping & { name: string })[];
  resolvers: (Mapping & { typeName: string; fieldName: string; steps?: string[] })[];
}

export interface PasswordPolicy {
  MinimumLength: number;
  RequireLowercase?: boolean;
  RequireUppercase?: boolean;
  RequireNumbers?: boolean;
  RequireSymbols?: boolean;
}

export interface UserPoolDescription {
  id: string;
  clientId: string;
  groups: string[];
  passwordPolicy: PasswordPolicy;
  tokenSeconds: number;
  /** The function that runs after a password has been reset. */
  postConfirmation?: string;
  invitation?: { EmailSubject?: string; EmailMessage?: string };
  verification?: { EmailSubject?: string; EmailMessage?: string };
}

export interface CorsRule {
  AllowedMethods: string[];
  AllowedHeaders?: string[];
  ExposedHeaders?: string[];
}

export interface BucketDescription {
  name: string;
  cors: CorsRule[];
  /** What the bucket's policy lets CloudFront do. */
  cloudFront: Statement[];
}

export interface ReceiptRuleDescription {
  recipients: string[];
  scans: boolean;
  bucket: string;
  prefix: string;
  functionName?: string;
}

/** Everything that the stand-ins need to know of the synthesised templates. */
export interface Description {
  api: ApiDescription;
  tables: TableDescription[];
  functions: FunctionDescription[];
  schedules: ScheduleDescription[];
  userPool: UserPoolDescription;
  buckets: BucketDescription[];
  receiptRules: ReceiptRuleDescription[];
  /** The content of amplify_outputs.json, with addresses relative to the origin. */
  outputs: Record<string, unknown>;
}
