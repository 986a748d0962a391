import { once } from 'node:events';
import { createServer } from 'node:http';
import { config } from '#amplify/config';
import { readHostingRules } from '../../local/hosting/rules';

export const SITE = 'https://www.koje.test';
export const API = 'https://abc.appsync-api.eu-west-1.amazonaws.com/graphql';
export const FILES = 'https://abc.cloudfront.net';

const [{ headers: committed }] = readHostingRules('.').customHeaders;
const POLICY = committed.find(({ key }) => key === 'Content-Security-Policy').value;

/** Gives the local backend's answer the addresses of a deploy. */
async function asDeployed(backendOrigin, url, request, body) {
  if (url.origin !== SITE && url.hostname.endsWith('koje.test'))
    return { status: 301, headers: { location: SITE + url.pathname }, text: '' };
  const path = (url.origin === FILES ? '/_files' : '') + url.pathname;
  const answer = await fetch(backendOrigin + path, {
    method: request.method,
    headers: { 'x-api-key': request.headers['x-api-key'] ?? '', 'accept-encoding': 'identity' },
    body: body || undefined,
    redirect: 'manual',
  });
  const { 'content-length': length, ...headers } = Object.fromEntries(answer.headers);
  if (headers['content-security-policy']) headers['content-security-policy'] = POLICY;
  const text = (await answer.text())
    .replaceAll(config.siteAddress, SITE)
    .replace('"url":"/graphql"', `"url":"${API}"`)
    .replace('"filesUrl":"/_files"', `"filesUrl":"${FILES}"`)
    .replace(',"userPoolEndpoint":"/_cognito"', '');
  return { status: answer.status, headers, text };
}

/**
 * Stands on loopback in front of a backend, and lets a test spoil each answer. `send` brings any
 * address here, so that none of those above is ever asked.
 */
export async function spoilingProxy(backendOrigin) {
  const proxy = { spoil: undefined, asked: [] };
  const server = createServer(async (request, response) => {
    const url = new URL(decodeURIComponent(request.url.slice(1)));
    const body = Buffer.concat(await request.toArray()).toString();
    proxy.asked.push({ method: request.method, body });
    const answer = await asDeployed(backendOrigin, url, request, body);
    proxy.spoil?.(answer, { url, body });
    if (answer.dropped) response.destroy();
    else response.writeHead(answer.status, answer.headers).end(answer.text);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  return Object.assign(proxy, {
    send: (url, init) => fetch(`http://127.0.0.1:${port}/${encodeURIComponent(url)}`, init),
    close: () => server.close().closeAllConnections(),
  });
}
