import { AwsError, unsupported, type AwsCall, type Permission } from '../aws/service';
import { header, type Reply, type Request } from '../http/exchange';
import type { ObjectStore, StoredObject } from './object-store';
import { contentOf, keptHeaders, objectHeaders, xmlReply } from './wire';

export interface Address {
  bucket: string;
  key: string;
}

type May = (permission: Permission) => boolean;

export const onObject = (action: string, { bucket, key }: Address): Permission => ({
  action: `s3:${action}`,
  resources: [`arn:aws:s3:::${bucket}/${key}`],
});

export const toList = (bucket: string, prefix?: string): Permission => ({
  action: 's3:ListBucket',
  resources: [`arn:aws:s3:::${bucket}`],
  context: prefix === undefined ? {} : { 's3:prefix': prefix },
});

/** Reads `/bucket/key`. */
export function addressIn(path: string): Address {
  const [bucket = '', ...key] = decodeURIComponent(path).replace(/^\//, '').split('/');
  return { bucket, key: key.join('/') };
}

function existing(store: ObjectStore, { bucket, key }: Address, may: May): StoredObject {
  const object = store.find(bucket, key);
  if (object) return object;
  // S3 admits that a key is missing only to those who could list the bucket anyway.
  throw may(toList(bucket))
    ? new AwsError('NoSuchKey', 'The specified key does not exist.', 404)
    : new AwsError('AccessDenied', 'Access Denied', 403);
}

function get(store: ObjectStore, object: StoredObject, request: Request): Reply {
  const headers = objectHeaders(object);
  for (const [name, value] of request.url.searchParams) {
    if (name.startsWith('response-')) headers[name.replace('response-', '')] = value;
  }
  if (request.method === 'HEAD') return { status: 200, headers };
  const last = object.size - 1;
  const range = /^bytes=(\d+)-(\d*)$/.exec(header(request, 'range') ?? '');
  if (!range) return { status: 200, headers, ...store.range(object, 0, last) };
  const [from, to] = [Number(range[1]), Math.min(Number(range[2] || last), last)];
  if (from > to) throw new AwsError('InvalidRange', 'The range is not satisfiable.', 416);
  headers['content-length'] = String(to - from + 1);
  headers['content-range'] = `bytes ${from}-${to}/${object.size}`;
  return { status: 206, headers, ...store.range(object, from, to) };
}

function put(store: ObjectStore, { bucket, key }: Address, request: Request): Reply {
  if (header(request, 'if-none-match') === '*' && store.find(bucket, key)) {
    throw new AwsError('PreconditionFailed', 'The object exists already.', 412);
  }
  const { etag } = store.put(bucket, key, contentOf(request), keptHeaders(request));
  return { status: 200, headers: { etag } };
}

function copy(store: ObjectStore, source: StoredObject, target: Address, request: Request): Reply {
  const replace = header(request, 'x-amz-metadata-directive') === 'REPLACE';
  const headers = replace ? keptHeaders(request) : source.headers;
  const { etag, modifiedAt } = store.put(target.bucket, target.key, store.read(source), headers);
  return xmlReply('CopyObjectResult', { ETag: etag, LastModified: modifiedAt });
}

export function objectCall(store: ObjectStore, address: Address, request: Request): AwsCall {
  const { method } = request;
  const copied = header(request, 'x-amz-copy-source');
  if (method === 'GET' || method === 'HEAD') {
    return {
      operation: method === 'GET' ? 'GetObject' : 'HeadObject',
      needs: [onObject('GetObject', address)],
      run: (may) => get(store, existing(store, address, may), request),
    };
  }
  if (method === 'PUT' && copied) {
    const source = addressIn(copied);
    return {
      operation: 'CopyObject',
      needs: [onObject('GetObject', source), onObject('PutObject', address)],
      run: (may) => copy(store, existing(store, source, may), address, request),
    };
  }
  if (method === 'PUT') {
    const needs = [onObject('PutObject', address)];
    return { operation: 'PutObject', needs, run: () => put(store, address, request) };
  }
  if (method !== 'DELETE') throw unsupported(`${method} on an S3 object`);
  return {
    operation: 'DeleteObject',
    needs: [onObject('DeleteObject', address)],
    run() {
      store.remove(address.bucket, address.key);
      return { status: 204 };
    },
  };
}
