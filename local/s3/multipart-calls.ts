import { AwsError, unsupported, type AwsCall } from '../aws/service';
import type { Reply, Request } from '../http/exchange';
import { unescapeXml } from '../http/markup';
import { onObject, type Address } from './object-calls';
import type { ObjectStore, OpenUpload } from './object-store';
import type { Part } from './part-store';
import { contentOf, keptHeaders, xmlReply } from './wire';

const LEAST_PART_BYTES = 5 * 1024 * 1024;
const MOST_PARTS = 10_000;

function putPart(store: ObjectStore, upload: OpenUpload, request: Request): Reply {
  const number = Number(request.url.searchParams.get('partNumber'));
  if (!Number.isInteger(number) || number < 1 || number > MOST_PARTS)
    throw new AwsError('InvalidArgument', `A part's number is between 1 and ${MOST_PARTS}.`);
  return { status: 200, headers: { etag: store.putPart(upload, number, contentOf(request)).etag } };
}

function namedParts(upload: OpenUpload, xml: string): Part[] {
  const parts = [...xml.matchAll(/<Part>(.*?)<\/Part>/gs)].map(([, fields = '']) => {
    const field = (name: string) => new RegExp(`<${name}>(.*?)</`).exec(fields)?.[1] ?? '';
    const part = upload.parts.get(Number(field('PartNumber')));
    if (part?.etag === unescapeXml(field('ETag'))) return part;
    throw new AwsError('InvalidPart', 'A part was not uploaded, or has another tag.');
  });
  if (parts.length === 0) throw new AwsError('MalformedXML', 'Name at least one part.');
  if (parts.some(({ number }, index) => number <= (parts[index - 1]?.number ?? 0)))
    throw new AwsError('InvalidPartOrder', 'The parts are not in ascending order.');
  if (parts.slice(0, -1).some(({ size }) => size < LEAST_PART_BYTES))
    throw new AwsError('EntityTooSmall', 'Only the last part may be smaller than 5 MB.');
  return parts;
}

export function multipartCall(store: ObjectStore, address: Address, request: Request): AwsCall {
  const { bucket, key } = address;
  const { method, url } = request;
  const needs = [onObject('PutObject', address)];
  function open(): OpenUpload {
    const upload = store.findUpload(url.searchParams.get('uploadId') ?? '');
    if (upload?.bucket === bucket && upload.key === key) return upload;
    throw new AwsError('NoSuchUpload', 'The specified upload does not exist.', 404);
  }

  if (method === 'POST' && url.searchParams.has('uploads')) {
    return {
      operation: 'CreateMultipartUpload',
      needs,
      run() {
        const UploadId = store.beginUpload(bucket, key, keptHeaders(request));
        return xmlReply('InitiateMultipartUploadResult', { Bucket: bucket, Key: key, UploadId });
      },
    };
  }
  if (method === 'PUT')
    return { operation: 'UploadPart', needs, run: () => putPart(store, open(), request) };
  if (method === 'POST') {
    return {
      operation: 'CompleteMultipartUpload',
      needs,
      run() {
        const { etag } = store.completeUpload(open(), namedParts(open(), request.body.toString()));
        return xmlReply('CompleteMultipartUploadResult', { Bucket: bucket, Key: key, ETag: etag });
      },
    };
  }
  if (method !== 'DELETE') throw unsupported(`${method} on a multipart upload`);
  return {
    operation: 'AbortMultipartUpload',
    needs: [onObject('AbortMultipartUpload', address)],
    run() {
      store.abortUpload(open());
      return { status: 204 };
    },
  };
}
