import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';

export interface Request {
  method: string;
  url: URL;
  /** The path as it was sent, which is what a signature covers. */
  rawPath: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export interface Reply {
  status: number;
  headers?: Record<string, string>;
  body?: Buffer | string;
  /** In place of a body too large for memory. The headers must give its length. */
  stream?: AsyncIterable<Buffer>;
}

export type Route = (request: Request) => Promise<Reply> | Reply;

const MAX_BODY_BYTES = 128 * 1024 * 1024;

export const jsonReply = (value: unknown, status = 200, headers = {}): Reply => ({
  status,
  headers: { 'content-type': 'application/json', ...headers },
  body: JSON.stringify(value ?? null),
});

export const textReply = (status: number, text: string): Reply => ({
  status,
  headers: { 'content-type': 'text/plain; charset=utf-8' },
  body: text,
});

export const jsonBody = <T>(request: Request): T => JSON.parse(request.body.toString()) as T;

export const header = (request: Request, name: string): string | undefined =>
  request.headers[name]?.toString();

async function readBody(stream: AsyncIterable<Buffer>): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  return size <= MAX_BODY_BYTES ? Buffer.concat(chunks) : undefined;
}

async function replyTo(incoming: IncomingMessage, route: Route) {
  const { method = 'GET', url = '/', headers } = incoming;
  const body = await readBody(incoming);
  if (!body) return textReply(413, 'The request is too large.');
  const rawPath = url.split('?')[0] ?? '/';
  try {
    return await route({ method, url: new URL(`http://localhost${url}`), rawPath, headers, body });
  } catch (error) {
    // A body that is no JSON, or an address that cannot be decoded.
    if (error instanceof SyntaxError || error instanceof URIError)
      return textReply(400, error.message);
    throw error;
  }
}

/** Answers one HTTP request by a route. A fault in the route becomes status 500. */
export async function answer(
  incoming: IncomingMessage,
  outgoing: ServerResponse,
  route: Route,
): Promise<void> {
  try {
    const { status, headers, body = '', stream } = await replyTo(incoming, route);
    const length = String(Buffer.byteLength(body));
    // The SDK sets its own clock by the date, so it must be the backend's.
    outgoing.writeHead(status, {
      date: new Date().toUTCString(),
      'content-length': length,
      ...headers,
    });
    // A stream that breaks off ends the connection, which is all that can still be said.
    if (stream) await pipeline(stream, outgoing).catch(() => outgoing.destroy());
    else outgoing.end(body);
  } catch (error) {
    if (!incoming.aborted) console.error(error);
    outgoing.writeHead(500);
    outgoing.end('The local backend failed. Its output has the cause.');
  }
}
