import type { APIGatewayProxyStructuredResultV2 } from 'aws-lambda';
import { jsonReply, textReply, type Reply, type Route } from '../http/exchange';
import type { FunctionDescription } from '../templates/description';
import type { Functions } from './functions';

function replyOf(result: unknown): Reply {
  const {
    statusCode,
    headers = {},
    body = '',
    isBase64Encoded,
  } = (result ?? {}) as APIGatewayProxyStructuredResultV2;
  if (!statusCode) return jsonReply(result);
  return {
    status: statusCode,
    headers: Object.fromEntries(
      Object.entries(headers).map(([name, value]) => [name.toLowerCase(), String(value)]),
    ),
    body: Buffer.from(body, isBase64Encoded ? 'base64' : 'utf8'),
  };
}

/** Serves `/_functions/<name>/…` as that function's URL. */
export function functionUrls(functions: Functions, descriptions: FunctionDescription[]): Route {
  return async ({ method, url, rawPath, headers, body }) => {
    const [, , name = '', ...rest] = rawPath.split('/');
    if (!descriptions.some((candidate) => candidate.name === name && candidate.hasUrl)) {
      return textReply(404, 'No function has this address.');
    }
    const path = `/${rest.join('/')}`;
    const event = {
      version: '2.0',
      rawPath: path,
      rawQueryString: url.search.slice(1),
      queryStringParameters: url.search ? Object.fromEntries(url.searchParams) : undefined,
      headers,
      requestContext: { http: { method, path, sourceIp: '127.0.0.1' }, timeEpoch: Date.now() },
      body: body.length > 0 ? body.toString('base64') : undefined,
      isBase64Encoded: body.length > 0,
    };
    return functions.invoke(name, event).then(replyOf, (error: Error) => {
      console.error(`The function ${name} failed: ${error.message}`);
      return textReply(502, 'Internal Server Error');
    });
  };
}
