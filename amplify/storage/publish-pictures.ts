import { Stack } from 'aws-cdk-lib';
import {
  Distribution,
  PriceClass,
  ResponseHeadersPolicy,
  ViewerProtocolPolicy,
} from 'aws-cdk-lib/aws-cloudfront';
import { S3BucketOrigin } from 'aws-cdk-lib/aws-cloudfront-origins';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Bucket, type IBucket } from 'aws-cdk-lib/aws-s3';

/** Serves `public/`, and nothing else of the bucket, through CloudFront. Returns its address. */
export function publishPictures(bucket: IBucket): string {
  // In any other stack, the distribution and the bucket's policy would form a cycle.
  const stack = Stack.of(bucket);
  // Given the bucket itself, CDK would open all of it to CloudFront.
  const reference = Bucket.fromBucketAttributes(stack, 'PicturesOrigin', {
    bucketName: bucket.bucketName,
    bucketRegionalDomainName: bucket.bucketRegionalDomainName,
  });
  const distribution = new Distribution(stack, 'Pictures', {
    priceClass: PriceClass.PRICE_CLASS_100,
    defaultBehavior: {
      origin: S3BucketOrigin.withOriginAccessControl(reference),
      viewerProtocolPolicy: ViewerProtocolPolicy.HTTPS_ONLY,
      responseHeadersPolicy: ResponseHeadersPolicy.SECURITY_HEADERS,
    },
  });
  bucket.addToResourcePolicy(
    new PolicyStatement({
      principals: [new ServicePrincipal('cloudfront.amazonaws.com')],
      actions: ['s3:GetObject'],
      resources: [bucket.arnForObjects('public/*')],
      conditions: { StringEquals: { 'AWS:SourceArn': distribution.distributionArn } },
    }),
  );
  return `https://${distribution.distributionDomainName}`;
}
