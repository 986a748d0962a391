import { ACCOUNT, PLACEHOLDER_ORIGIN, REGION } from './description';

interface Subject {
  stack: string;
  id: string;
  type: string;
  property(name: string): unknown;
}

const USER_POOL_ID = `${REGION}_local`;
export const API_ID = 'local';
export const API_KEY = 'da2-local';

export const arn = (service: string, resource: string): string =>
  `arn:aws:${service}:${REGION}:${ACCOUNT}:${resource}`;

/** The name in a function's ARN; a plain name stays as it is. */
export const functionNameIn = (arnOrName: string): string =>
  /:function:([^:]+)/.exec(arnOrName)?.[1] ?? arnOrName;

function functionName({ id, property }: Subject): string {
  const tags = (property('Tags') ?? []) as { Key: string; Value: string }[];
  return tags.find(({ Key }) => Key === 'amplify:friendly-name')?.Value ?? id;
}

function attributes(subject: Subject): Record<string, unknown> {
  const { id, type, property } = subject;
  switch (type) {
    case 'AWS::AppSync::GraphQLApi':
      return {
        ApiId: API_ID,
        Arn: arn('appsync', `apis/${API_ID}`),
        GraphQLUrl: `${PLACEHOLDER_ORIGIN}/graphql`,
      };
    case 'AWS::AppSync::ApiKey':
      return { ApiKey: API_KEY };
    case 'AWS::AppSync::DataSource':
    case 'AWS::AppSync::FunctionConfiguration':
      return { Name: property('Name') };
    case 'Custom::AmplifyDynamoDBTable':
    case 'AWS::DynamoDB::Table': {
      const name = String(property('tableName') ?? property('TableName') ?? id);
      const tableArn = arn('dynamodb', `table/${name}`);
      return { Ref: name, TableName: name, Arn: tableArn, TableArn: tableArn };
    }
    case 'AWS::Lambda::Function':
      return {
        Ref: functionName(subject),
        Arn: arn('lambda', `function:${functionName(subject)}`),
      };
    case 'AWS::Lambda::Url': {
      const name = functionNameIn(String(property('TargetFunctionArn')));
      return { FunctionUrl: `${PLACEHOLDER_ORIGIN}/_functions/${name}/` };
    }
    case 'AWS::S3::Bucket': {
      const name = id.toLowerCase().slice(-63);
      return { Ref: name, Arn: `arn:aws:s3:::${name}` };
    }
    case 'AWS::CloudFront::Distribution':
      return { DomainName: `${new URL(PLACEHOLDER_ORIGIN).host}/_files` };
    case 'AWS::Cognito::UserPool':
      return { Ref: USER_POOL_ID, Arn: arn('cognito-idp', `userpool/${USER_POOL_ID}`) };
    case 'AWS::Cognito::UserPoolClient':
      return { Ref: 'localclient' };
    case 'AWS::Cognito::UserPoolGroup':
      return { Ref: property('GroupName') };
    default:
      return {};
  }
}

/** What AWS would make up at deploy. Where no stand-in cares, any value that is unique does. */
export function attributeOf(subject: Subject, name: string): unknown {
  return attributes(subject)[name] ?? `${subject.stack}/${subject.id}`;
}
