import { AWS_PATH } from '../aws/gateway';
import { header, type Route } from '../http/exchange';
import type { BucketDescription } from '../templates/description';
import { addressIn } from './object-calls';

/** A browser reaches a presigned address from another origin, here as on AWS, by the bucket's rules. */
export function withBucketCors(buckets: BucketDescription[], route: Route): Route {
  return async (request) => {
    const origin = header(request, 'origin');
    if (!origin) return route(request);
    const { bucket } = addressIn(request.rawPath.slice(AWS_PATH.length));
    const method = header(request, 'access-control-request-method') ?? request.method;
    const rule = buckets
      .find(({ name }) => name === bucket)
      ?.cors.find(({ AllowedMethods }) => AllowedMethods.includes(method));
    const reply =
      request.method === 'OPTIONS' ? { status: rule ? 200 : 403 } : await route(request);
    if (!rule) return reply;
    const headers = {
      ...reply.headers,
      'access-control-allow-origin': origin,
      'access-control-allow-methods': rule.AllowedMethods.join(),
      'access-control-allow-headers': rule.AllowedHeaders?.join() ?? '',
      'access-control-expose-headers': rule.ExposedHeaders?.join() ?? '',
    };
    return { ...reply, headers };
  };
}
