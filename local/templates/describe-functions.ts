import type { Assembly } from './assembly';
import type { FunctionDescription, ScheduleDescription, Statement } from './description';
import { functionNameIn } from './resource-attributes';

interface Lambda {
  Role: string;
  Timeout?: number;
  Code: { S3Key: string };
  Environment?: { Variables: Record<string, string> };
}

interface Policy {
  Roles?: string[];
  PolicyDocument: { Statement: Statement[] };
}

interface InvokeConfig {
  FunctionName: string;
  MaximumRetryAttempts?: number;
  DestinationConfig?: { OnFailure?: { Destination: string } };
}

interface Timed {
  ScheduleExpression?: string;
  ScheduleExpressionTimezone?: string;
  Target?: { Arn: string; Input?: string };
  Targets?: { Arn: string; Input?: string }[];
}

const lambdasNamed = (assembly: Assembly, names: string[]) =>
  assembly
    .all<Lambda>('AWS::Lambda::Function')
    .filter((lambda) => names.includes(lambda.attribute('Ref')));

/** Where CDK has put the bundle of each named function. */
export const bundleFolders = (assembly: Assembly, names: string[]): Map<string, string> =>
  new Map(
    lambdasNamed(assembly, names).map((lambda) => [
      lambda.attribute('Ref'),
      assembly.assetPath(lambda.Code.S3Key),
    ]),
  );

/** Only the named functions: the others are CDK's own and serve the deploy. */
export function describeFunctions(assembly: Assembly, names: string[]): FunctionDescription[] {
  const policies = [
    ...assembly.all<Policy>('AWS::IAM::Policy'),
    ...assembly.all<Policy>('AWS::IAM::ManagedPolicy'),
  ];
  const configs = assembly.all<InvokeConfig>('AWS::Lambda::EventInvokeConfig');
  const urls = assembly.all<{ TargetFunctionArn: string }>('AWS::Lambda::Url');

  return lambdasNamed(assembly, names).map((lambda) => {
    const name = lambda.attribute('Ref');
    const config = configs.find(({ FunctionName }) => functionNameIn(FunctionName) === name);
    const onFailure = functionNameIn(config?.DestinationConfig?.OnFailure?.Destination ?? '');
    return {
      name,
      environment: lambda.Environment?.Variables ?? {},
      timeoutSeconds: lambda.Timeout ?? 3,
      statements: policies
        .filter(({ Roles }) => Roles?.includes(lambda.Role))
        .flatMap(({ PolicyDocument }) => PolicyDocument.Statement),
      retries: config?.MaximumRetryAttempts ?? 2,
      onFailure: names.includes(onFailure) ? onFailure : undefined,
      hasUrl: urls.some(({ TargetFunctionArn }) => functionNameIn(TargetFunctionArn) === name),
    };
  });
}

export function describeSchedules(assembly: Assembly): ScheduleDescription[] {
  return ['AWS::Scheduler::Schedule', 'AWS::Events::Rule']
    .flatMap((type) => assembly.all<Timed>(type))
    .flatMap(({ ScheduleExpression, ScheduleExpressionTimezone, Target, Targets = [] }) =>
      ScheduleExpression
        ? (Target ? [Target] : Targets).map(({ Arn, Input }) => ({
            functionName: functionNameIn(Arn),
            expression: ScheduleExpression,
            timeZone: ScheduleExpressionTimezone ?? 'UTC',
            input: Input,
          }))
        : [],
    );
}
