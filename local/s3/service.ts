import { AWS_PATH } from '../aws/gateway';
import { AwsError, unsupported, type AwsCall, type AwsService } from '../aws/service';
import type { Request } from '../http/exchange';
import { unescapeXml } from '../http/markup';
import type { BucketDescription } from '../templates/description';
import { multipartCall } from './multipart-calls';
import { addressIn, objectCall, onObject, toList } from './object-calls';
import type { ObjectStore } from './object-store';
import { getVersionCall, listVersionsCall } from './version-calls';
import { xmlReply } from './wire';

const MAX_KEYS = 1000;

function listCall(store: ObjectStore, bucket: string, query: URLSearchParams): AwsCall {
  if (query.has('delimiter')) throw unsupported('listing with a delimiter');
  const prefix = query.get('prefix') ?? '';
  const after = query.get('continuation-token') ?? query.get('start-after') ?? '';
  const limit = Math.min(Number(query.get('max-keys') ?? MAX_KEYS), MAX_KEYS);
  return {
    operation: 'ListObjectsV2',
    needs: [toList(bucket, prefix)],
    run() {
      const rest = store.list(bucket, prefix).filter(({ key }) => key > after);
      const page = rest.slice(0, limit);
      return xmlReply('ListBucketResult', {
        KeyCount: page.length,
        IsTruncated: rest.length > limit,
        NextContinuationToken: rest.length > limit ? page.at(-1)?.key : undefined,
        Contents: page.map(({ key, size, etag, modifiedAt }) => ({
          Key: key,
          Size: size,
          ETag: etag,
          LastModified: modifiedAt,
        })),
      });
    },
  };
}

function deleteManyCall(store: ObjectStore, bucket: string, request: Request): AwsCall {
  const found = request.body.toString().matchAll(/<Key>(.*?)<\/Key>/gs);
  const keys = [...found].map(([, key = '']) => unescapeXml(key));
  if (keys.length < 1 || keys.length > MAX_KEYS) {
    throw new AwsError('MalformedXML', `Name between 1 and ${MAX_KEYS} keys.`);
  }
  return {
    operation: 'DeleteObjects',
    needs: keys.map((key) => onObject('DeleteObject', { bucket, key })),
    run() {
      for (const key of keys) store.remove(bucket, key);
      return xmlReply('DeleteResult', { Deleted: keys.map((Key) => ({ Key })) });
    },
  };
}

export const s3Service = (store: ObjectStore, buckets: BucketDescription[]): AwsService => ({
  refuse: ({ code, message, status }) =>
    xmlReply('Error', { Code: code, Message: message }, status),
  understand(request) {
    const address = addressIn(request.rawPath.slice(AWS_PATH.length));
    const query = request.url.searchParams;
    if (!buckets.some(({ name }) => name === address.bucket)) {
      throw new AwsError('NoSuchBucket', 'The specified bucket does not exist', 404);
    }
    if (address.key && (query.has('uploads') || query.has('uploadId')))
      return multipartCall(store, address, request);
    const versionId = request.method === 'GET' && query.get('versionId');
    if (versionId) return getVersionCall(store, address, versionId);
    if (address.key) return objectCall(store, address, request);
    if (query.has('list-type')) return listCall(store, address.bucket, query);
    if (query.has('versions')) return listVersionsCall(store, address.bucket);
    if (query.has('delete')) return deleteManyCall(store, address.bucket, request);
    throw unsupported(`${request.method} on an S3 bucket`);
  },
});
