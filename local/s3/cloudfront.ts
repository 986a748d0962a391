import { allows } from '../aws/policy';
import { header, textReply, type Route } from '../http/exchange';
import type { BucketDescription } from '../templates/description';
import { addressIn, onObject } from './object-calls';
import type { ObjectStore } from './object-store';
import { objectHeaders } from './wire';

/** Serves `/_files/<key>` for exactly those objects that a bucket's policy opens to CloudFront. */
export function cloudFront(store: ObjectStore, buckets: BucketDescription[]): Route {
  return (request) => {
    const { key } = addressIn(request.rawPath);
    const bucket = buckets.find(({ name, cloudFront: statements }) =>
      allows(statements, onObject('GetObject', { bucket: name, key })),
    );
    const object = bucket && store.find(bucket.name, key);
    if (!object || !['GET', 'HEAD'].includes(request.method))
      return textReply(403, 'Access Denied');
    if (header(request, 'if-none-match') === object.etag) return { status: 304 };
    const headers = { ...objectHeaders(object), 'x-content-type-options': 'nosniff' };
    return { status: 200, headers, body: store.read(object) };
  };
}
