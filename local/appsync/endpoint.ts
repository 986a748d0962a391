import { runQueryOrMutation } from '@aws-amplify/amplify-appsync-simulator/lib/utils/graphql-runner/query-and-mutation.js';
import { parse, type GraphQLSchema } from 'graphql';
import type { Tokens } from '../cognito/tokens';
import { SOURCE_HEADER } from './source-header';
import { header, jsonBody, jsonReply, type Request, type Route } from '../http/exchange';

const EDGE_ADDRESS = '192.0.2.250';

interface Options {
  schema: GraphQLSchema;
  apiKey: string;
  tokens: Tokens;
}

const failure = (status: number, errorType: string, message: string) =>
  jsonReply({ errors: [{ errorType, message }] }, status, { 'x-amzn-errortype': errorType });

async function authenticate(request: Request, { apiKey, tokens }: Options) {
  const token = header(request, 'authorization');
  if (token) {
    const jwt = await tokens.claimsOf(token.replace(/^Bearer /, ''));
    return { requestAuthorizationMode: 'AMAZON_COGNITO_USER_POOLS', jwt };
  }
  if (header(request, 'x-api-key') === apiKey) return { requestAuthorizationMode: 'API_KEY' };
  throw new Error('You are not authorized to make this call.');
}

/** AppSync's edge adds the caller's address and its own to whatever the caller has claimed. */
function originOf(request: Request) {
  const source = header(request, SOURCE_HEADER) ?? '127.0.0.1';
  const chain = [header(request, 'x-forwarded-for'), source, EDGE_ADDRESS].filter(Boolean);
  return {
    sourceIp: [source],
    headers: { ...request.headers, 'x-forwarded-for': chain.join(', ') },
  };
}

function operationOf(request: Request) {
  const { query, variables, operationName } = jsonBody<{
    query: string;
    variables?: object;
    operationName: string;
  }>(request);
  return { document: parse(query), variables: variables ?? {}, operationName };
}

/** `/graphql`. */
export function graphqlEndpoint(options: Options): Route {
  return async (request) => {
    const caller = await authenticate(request, options).catch((error: Error) => error);
    if (caller instanceof Error) return failure(401, 'UnauthorizedException', caller.message);
    let operation;
    try {
      operation = operationOf(request);
    } catch (error) {
      return failure(400, 'MalformedHttpRequestException', (error as Error).message);
    }
    const { document, variables, operationName } = operation;
    const context = { ...caller, ...originOf(request), appsyncErrors: [] };
    return jsonReply(
      await runQueryOrMutation(
        options.schema,
        document,
        variables,
        operationName,
        context as never,
      ),
    );
  };
}
