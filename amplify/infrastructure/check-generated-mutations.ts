import { Stack } from 'aws-cdk-lib';
import { MappingTemplate, type CfnResolver, type IGraphqlApi } from 'aws-cdk-lib/aws-appsync';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { CHECK_SESSION } from '../shared/sessions/needs';

const REQUEST = `{
  "version": "2018-05-29",
  "operation": "Invoke",
  "payload": {
    "fieldName": "${CHECK_SESSION}",
    "identity": $util.toJson($ctx.identity),
    "request": $util.toJson($ctx.request)
  }
}`;

const RESPONSE = `#if($ctx.error)
  $util.error($ctx.error.message, $ctx.error.type)
#end
{}`;

interface Api {
  graphqlApi: IGraphqlApi;
  tables: Record<string, unknown>;
  cfnResources: { cfnResolvers: Record<string, CfnResolver> };
}

/** A generated mutation passes no function, so the check of the session is made its first step. */
export function checkGeneratedMutations(api: Api, checker: IFunction): void {
  const { functionId } = api.graphqlApi
    .addLambdaDataSource('SessionCheck', checker)
    .createFunction('SessionCheckStep', {
      name: CHECK_SESSION,
      requestMappingTemplate: MappingTemplate.fromString(REQUEST),
      responseMappingTemplate: MappingTemplate.fromString(RESPONSE),
    });
  for (const resolver of Object.values(api.cfnResources.cfnResolvers)) {
    // Each model has a stack of its own, by its name, with what is generated for it.
    if (resolver.typeName !== 'Mutation' || !(Stack.of(resolver).node.id in api.tables)) continue;
    const { functions = [] } = resolver.pipelineConfig as CfnResolver.PipelineConfigProperty;
    resolver.pipelineConfig = { functions: [functionId, ...functions] };
  }
}
