import type { CfnBucket } from 'aws-cdk-lib/aws-s3';

/** Uploads that were never finished, and exports, do not stay. */
export function expireFiles(bucket: CfnBucket): void {
  bucket.lifecycleConfiguration = {
    rules: [{ status: 'Enabled', prefix: 'temp/', expirationInDays: 1 }],
  };
}
