import type { AmplifyAppSyncSimulator } from '@aws-amplify/amplify-appsync-simulator';
import { AmplifySimulatorFunction } from '@aws-amplify/amplify-appsync-simulator/lib/resolvers/function.js';
import { AppSyncPipelineResolver } from '@aws-amplify/amplify-appsync-simulator/lib/resolvers/pipeline-resolver.js';
import { AppSyncUnitResolver } from '@aws-amplify/amplify-appsync-simulator/lib/resolvers/unit-resolver.js';
import { generateResolvers } from '@aws-amplify/amplify-appsync-simulator/lib/schema/index.js';
import { Source, type GraphQLSchema } from 'graphql';
import { remembered } from '../remembered';
import type { ApiDescription } from '../templates/description';
import { Template } from './template';

export type Load = (source: ApiDescription['sources'][number], request: never) => Promise<unknown>;

function named<T>(items: T[], isWanted: (item: T) => boolean, name: string): T {
  const item = items.find(isWanted);
  if (!item) throw new Error(`The API has no ${name}.`);
  return item;
}

/** A template's text serves as its location. */
const configOf = ({
  request,
  response,
  source = '',
}: Omit<ApiDescription['steps'][number], 'name'>) => ({
  requestMappingTemplateLocation: request,
  responseMappingTemplateLocation: response,
  dataSourceName: source,
});

/**
 * The generated schema with its generated resolvers, run by the simulator's parts. The simulator's
 * own class is left out: it brings a server that trusts any token, and parses every template at start.
 */
export function executableSchema(api: ApiDescription, load: Load): GraphQLSchema {
  const resolver = remembered((path) => {
    const found = named(
      api.resolvers,
      (item) => `${item.typeName}.${item.fieldName}` === path,
      path,
    );
    const config = { ...found, ...configOf(found), functions: found.steps };
    const Resolver = found.steps ? AppSyncPipelineResolver : AppSyncUnitResolver;
    return new Resolver(config as never, simulator);
  });

  const simulator = {
    appSyncConfig: { defaultAuthenticationType: { authenticationType: api.defaultMode } },
    getMappingTemplate: remembered((content): Template => new Template({ content }, simulator)),
    getResolver: (typeName: string, fieldName: string): unknown =>
      resolver(`${typeName}.${fieldName}`),
    getFunction: remembered((name): unknown => {
      const step = named(api.steps, (item) => item.name === name, name);
      return new AmplifySimulatorFunction(configOf(step), simulator);
    }),
    getDataLoader: remembered((name) => {
      const source = named(api.sources, (item) => item.name === name, name);
      return { load: (request: never) => load(source, request) };
    }),
  } as unknown as AmplifyAppSyncSimulator;

  return generateResolvers(new Source(api.schema), api.resolvers as never, simulator);
}
