import type { CfnBucket } from 'aws-cdk-lib/aws-s3';
import { PASSING_FILES } from './prefixes';

/** As long as the tables can be turned back, so that a recovered record finds its files. */
const RECOVERY_DAYS = 35;

/** Unfinished uploads and exports go after a day, deleted files for good after the recovery period. */
export function expireFiles(bucket: CfnBucket): void {
  bucket.lifecycleConfiguration = {
    rules: [
      {
        status: 'Enabled',
        prefix: PASSING_FILES,
        expirationInDays: 1,
        abortIncompleteMultipartUpload: { daysAfterInitiation: 1 },
        noncurrentVersionExpiration: { noncurrentDays: 1 },
      },
      {
        status: 'Enabled',
        expiredObjectDeleteMarker: true,
        noncurrentVersionExpiration: { noncurrentDays: RECOVERY_DAYS },
      },
    ],
  };
}
