import { readFileSync } from 'node:fs';
import type { Assembly } from './assembly';
import type { ApiDescription, TableDescription } from './description';
import { API_KEY, functionNameIn } from './resource-attributes';

type Texts = Record<string, string | undefined>;

interface Source {
  Name: string;
  DynamoDBConfig?: { TableName: string };
  LambdaConfig?: { LambdaFunctionArn: string };
}

interface Resolver {
  TypeName: string;
  FieldName: string;
  PipelineConfig?: { Functions: string[] };
}

export function describeApi(assembly: Assembly): ApiDescription {
  function text(resource: object, name: string): string | undefined {
    const { [name]: inline, [`${name}S3Location`]: address } = resource as Texts;
    return inline ?? (address && readFileSync(assembly.assetPath(address), 'utf8'));
  }

  function mapping(resource: object) {
    if (text(resource, 'Code')) throw new Error('The simulator cannot run APPSYNC_JS resolvers.');
    return {
      request: text(resource, 'RequestMappingTemplate') ?? '{}',
      response: text(resource, 'ResponseMappingTemplate') ?? '$util.toJson($ctx.prev.result)',
      source: (resource as Texts).DataSourceName,
    };
  }

  return {
    schema: text(assembly.all<object>('AWS::AppSync::GraphQLSchema')[0] ?? {}, 'Definition') ?? '',
    key: API_KEY,
    defaultMode: assembly.output('awsAppsyncAuthenticationType') ?? 'API_KEY',
    sources: assembly.all<Source>('AWS::AppSync::DataSource').map((source) => ({
      name: source.Name,
      table: source.DynamoDBConfig?.TableName,
      functionName: source.LambdaConfig && functionNameIn(source.LambdaConfig.LambdaFunctionArn),
    })),
    steps: assembly
      .all<object>('AWS::AppSync::FunctionConfiguration')
      .map((step) => ({ name: step.attribute('FunctionId'), ...mapping(step) })),
    resolvers: assembly.all<Resolver>('AWS::AppSync::Resolver').map((resolver) => ({
      typeName: resolver.TypeName,
      fieldName: resolver.FieldName,
      steps: resolver.PipelineConfig?.Functions,
      ...mapping(resolver),
    })),
  };
}

/** Amplify's table resource spells DynamoDB's property names with a small first letter. */
function capitalise(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(capitalise);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      key.charAt(0).toUpperCase() + key.slice(1),
      capitalise(item),
    ]),
  );
}

export function describeTables(assembly: Assembly): TableDescription[] {
  return ['Custom::AmplifyDynamoDBTable', 'AWS::DynamoDB::Table']
    .flatMap((type) => assembly.all<object>(type))
    .map((resource) => {
      const table = capitalise(resource) as TableDescription;
      return {
        TableName: resource.attribute('TableName'),
        KeySchema: table.KeySchema,
        AttributeDefinitions: table.AttributeDefinitions,
        GlobalSecondaryIndexes: table.GlobalSecondaryIndexes?.map(
          ({ IndexName, KeySchema, Projection }) => ({ IndexName, KeySchema, Projection }),
        ),
        TimeToLiveSpecification: table.TimeToLiveSpecification,
      };
    });
}
