import type { Stack } from 'aws-cdk-lib';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import {
  AwsCustomResource,
  AwsCustomResourcePolicy,
  PhysicalResourceId,
} from 'aws-cdk-lib/custom-resources';
import { STANDARD_DATA_EVENT } from '../shared/standard-data-event';

/** Creates the standard data on the first deploy. In a stack of its own, it waits for every table. */
export function createFirstData(stack: Stack, settings: IFunction): void {
  new AwsCustomResource(stack, 'StandardData', {
    onCreate: {
      service: 'Lambda',
      action: 'Invoke',
      parameters: {
        FunctionName: settings.functionName,
        // Asynchronous, so that Lambda repeats it if a new policy has not yet taken effect.
        InvocationType: 'Event',
        Payload: JSON.stringify(STANDARD_DATA_EVENT),
      },
      physicalResourceId: PhysicalResourceId.of('standard-data'),
    },
    policy: AwsCustomResourcePolicy.fromStatements([
      new PolicyStatement({
        actions: ['lambda:InvokeFunction'],
        resources: [settings.functionArn],
      }),
    ]),
    installLatestAwsSdk: false,
    logGroup: new LogGroup(stack, 'Log', { retention: RetentionDays.ONE_MONTH }),
  });
}
