import { header, type Reply, type Request } from '../http/exchange';
import { escapeMarkup } from '../http/markup';
import type { StoredObject } from './object-store';

type Xml = string | number | boolean | undefined | Xml[] | { [name: string]: Xml };

const KEPT_HEADERS = /^(content-(type|disposition|language)|cache-control|x-amz-meta-.*)$/;

function element(name: string, value: Xml): string {
  if (value === undefined) return '';
  if (Array.isArray(value)) return value.map((item) => element(name, item)).join('');
  const content =
    typeof value === 'object'
      ? Object.entries(value)
          .map(([child, item]) => element(child, item))
          .join('')
      : escapeMarkup(String(value));
  return `<${name}>${content}</${name}>`;
}

export const xmlReply = (name: string, value: Xml, status = 200): Reply => ({
  status,
  headers: { 'content-type': 'application/xml' },
  body: element(name, value),
});

/** The headers of an upload that S3 serves again with the object. */
export function keptHeaders(request: Request): StoredObject['headers'] {
  // A presigned address carries metadata in its query.
  const given = [...Object.entries(request.headers), ...request.url.searchParams];
  return Object.fromEntries(
    given.filter(([name]) => KEPT_HEADERS.test(name)).map(([name, value]) => [name, String(value)]),
  );
}

export const objectHeaders = (object: StoredObject): Record<string, string> => ({
  'content-type': 'binary/octet-stream',
  ...object.headers,
  'content-length': String(object.size),
  'last-modified': new Date(object.modifiedAt).toUTCString(),
  etag: object.etag,
});

/** The uploaded bytes. The SDK frames a stream in chunks, each led by its length. */
export function contentOf(request: Request): Buffer {
  const { body } = request;
  if (!header(request, 'content-encoding')?.includes('aws-chunked')) return body;
  const chunks: Buffer[] = [];
  for (let at = 0; ;) {
    const start = body.indexOf('\r\n', at) + 2;
    const length = parseInt(body.toString('ascii', at, start), 16);
    if (!length) return Buffer.concat(chunks);
    chunks.push(body.subarray(start, start + length));
    at = start + length + 2;
  }
}
