import { createHash, createHmac } from 'node:crypto';
import { header, type Request } from '../http/exchange';
import { credentialsOf } from './credentials';
import { AwsError } from './service';

/** What a request says of its Signature Version 4, in its header or in its address. */
export interface Signature {
  caller: string;
  service: string;
  scope: string[];
  date: string;
  headers: string;
  value: string;
  /** Only a presigned address has one. */
  lifetimeSeconds?: number;
}

const sha256 = (content: string | Buffer) => createHash('sha256').update(content).digest('hex');
const hmac = (key: Buffer, text: string) => createHmac('sha256', key).update(text).digest();
const escape = (text: string) =>
  encodeURIComponent(text).replace(
    /[!'()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );

export function signatureOf(request: Request): Signature | undefined {
  const query = request.url.searchParams;
  const authorization = header(request, 'authorization') ?? '';
  const part = (name: string) =>
    query.get(`X-Amz-${name}`) ?? new RegExp(`${name}=([^, ]+)`).exec(authorization)?.[1] ?? '';
  const [caller, ...scope] = part('Credential').split('/');
  if (!caller || !scope[2]) return undefined;
  return {
    caller,
    scope,
    service: scope[2],
    date: query.get('X-Amz-Date') ?? header(request, 'x-amz-date') ?? '',
    headers: part('SignedHeaders'),
    value: part('Signature'),
    lifetimeSeconds: query.has('X-Amz-Signature') ? Number(query.get('X-Amz-Expires')) : undefined,
  };
}

function canonicalRequest(request: Request, signature: Signature): string {
  const { rawPath } = request;
  const presigned = signature.lifetimeSeconds !== undefined;
  return [
    request.method,
    signature.service === 's3' ? rawPath : rawPath.split('/').map(escape).join('/'),
    [...request.url.searchParams]
      .filter(([name]) => name !== 'X-Amz-Signature')
      .map(([name, value]) => [escape(name), escape(value)] as const)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map((pair) => pair.join('='))
      .join('&'),
    signature.headers
      .split(';')
      .map((name) => `${name}:${header(request, name)?.trim().replace(/\s+/g, ' ')}\n`)
      .join(''),
    signature.headers,
    presigned
      ? 'UNSIGNED-PAYLOAD'
      : (header(request, 'x-amz-content-sha256') ?? sha256(request.body)),
  ].join('\n');
}

export function verifySignature(request: Request, signature: Signature, secret: string): void {
  const { caller, scope, date, lifetimeSeconds } = signature;
  const key = scope.reduce(
    hmac,
    Buffer.from(`AWS4${credentialsOf(caller, secret).secretAccessKey}`),
  );
  const digest = sha256(canonicalRequest(request, signature));
  const expected = hmac(key, ['AWS4-HMAC-SHA256', date, scope.join('/'), digest].join('\n'));
  if (expected.toString('hex') !== signature.value) {
    throw new AwsError('SignatureDoesNotMatch', 'The signature does not match the request.', 403);
  }
  if (lifetimeSeconds === undefined) return;
  const signedAt = Date.parse(date.replace(/(....)(..)(..)T(..)(..)/, '$1-$2-$3T$4:$5:'));
  if (signedAt + lifetimeSeconds * 1000 < Date.now()) {
    throw new AwsError('AccessDenied', 'Request has expired', 403);
  }
}
