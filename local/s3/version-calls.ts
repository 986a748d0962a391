import { AwsError, type AwsCall } from '../aws/service';
import { onObject, type Address } from './object-calls';
import type { ObjectStore } from './object-store';
import { versionIdOf } from './versions';
import { objectHeaders, xmlReply } from './wire';

/** S3 tells no finer times. */
const wholeSecond = (time: string) => `${time.slice(0, 19)}.000Z`;

/** All on one page. */
export const listVersionsCall = (store: ObjectStore, bucket: string): AwsCall => ({
  operation: 'ListObjectVersions',
  needs: [{ action: 's3:ListBucketVersions', resources: [`arn:aws:s3:::${bucket}`] }],
  run() {
    const earlier = store.versions.in(bucket);
    return xmlReply('ListVersionsResult', {
      IsTruncated: false,
      Version: [...store.list(bucket, ''), ...earlier.map(({ object }) => object)].map(
        (object) => ({
          Key: object.key,
          VersionId: versionIdOf(object),
          LastModified: wholeSecond(object.modifiedAt),
        }),
      ),
      DeleteMarker: earlier.flatMap(({ object, deletedAt }) =>
        deletedAt ? { Key: object.key, LastModified: wholeSecond(deletedAt) } : [],
      ),
    });
  },
});

export const getVersionCall = (store: ObjectStore, address: Address, id: string): AwsCall => ({
  operation: 'GetObject',
  needs: [onObject('GetObjectVersion', address)],
  run() {
    const current = store.find(address.bucket, address.key);
    const version =
      current && versionIdOf(current) === id
        ? { object: current, content: store.read(current) }
        : store.versions.in(address.bucket).find(({ object }) => versionIdOf(object) === id);
    if (!version) throw new AwsError('NoSuchVersion', 'The specified version does not exist.', 404);
    return { status: 200, headers: objectHeaders(version.object), body: version.content };
  },
});
