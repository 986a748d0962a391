import type { Stack } from 'aws-cdk-lib';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import {
  AwsCustomResource,
  AwsCustomResourcePolicy,
  PhysicalResourceId,
} from 'aws-cdk-lib/custom-resources';

interface Task {
  id: string;
  lambda: IFunction;
  event: object;
}

/** Invokes each function once, in the first deploy that names it. Its stack waits for every table. */
export function runOnDeploy(stack: Stack, tasks: readonly Task[]): void {
  const logGroup = new LogGroup(stack, 'Log', { retention: RetentionDays.ONE_MONTH });
  for (const task of tasks) invokeOnce(stack, task, logGroup);
}

function invokeOnce(stack: Stack, { id, lambda, event }: Task, logGroup: LogGroup): void {
  new AwsCustomResource(stack, id, {
    onCreate: {
      service: 'Lambda',
      action: 'Invoke',
      parameters: {
        FunctionName: lambda.functionName,
        // Asynchronous, so that Lambda repeats it if a new policy has not yet taken effect.
        InvocationType: 'Event',
        Payload: JSON.stringify(event),
      },
      physicalResourceId: PhysicalResourceId.of(id),
    },
    policy: AwsCustomResourcePolicy.fromStatements([
      new PolicyStatement({
        actions: ['lambda:InvokeFunction'],
        resources: [lambda.functionArn],
      }),
    ]),
    installLatestAwsSdk: false,
    logGroup,
  });
}
