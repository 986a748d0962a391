import { Duration, RemovalPolicy, type Stack } from 'aws-cdk-lib';
import { ComparisonOperator, Metric, TreatMissingData } from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import type { CfnFunction } from 'aws-cdk-lib/aws-lambda';
import { FilterPattern, LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import { FAILURE_MARKER } from '../shared/report-failure';
import { configFor } from './deployment';

/** Our own marker, and what Lambda logs when a function times out or dies. */
const SIGNS_OF_FAILURE = [
  FAILURE_MARKER,
  'Task timed out',
  'Status: timeout',
  'Status: error',
  'Runtime.ExitError',
];

const ADVICE =
  'Bitte sehen Sie in der Verwaltung nach, ob alles da ist, und leiten Sie diese Mail an die Person weiter, die Ihre Website betreut.';

/**
 * Gives all functions one log, and tells the hosts when one fails. Lambda's own Errors metric
 * would not do: it also counts every ordinary refusal, such as nights that are taken.
 */
export function watchFunctions(stack: Stack, functions: CfnFunction[]): Topic {
  const log = new LogGroup(stack, 'FunctionLog', {
    retention: RetentionDays.THREE_MONTHS,
    removalPolicy: RemovalPolicy.DESTROY,
  });
  for (const lambda of functions)
    lambda.addPropertyOverride('LoggingConfig.LogGroup', log.logGroupName);

  const hosts = new Topic(stack, 'Alarms', { displayName: 'Luettje Koje' });
  const { alarmAddress } = configFor(stack);
  if (alarmAddress) hosts.addSubscription(new EmailSubscription(alarmAddress));

  function alarm(id: string, metric: Metric, what: string): void {
    metric
      .with({ statistic: 'Sum', period: Duration.minutes(5) })
      .createAlarm(stack, id, {
        alarmDescription: `${what} ${ADVICE}`,
        comparisonOperator: ComparisonOperator.GREATER_THAN_OR_EQUAL_TO_THRESHOLD,
        threshold: 1,
        evaluationPeriods: 1,
        treatMissingData: TreatMissingData.NOT_BREACHING,
      })
      .addAlarmAction(new SnsAction(hosts));
  }

  const failures = log.addMetricFilter('Failures', {
    filterPattern: FilterPattern.anyTerm(...SIGNS_OF_FAILURE),
    metricNamespace: 'LuettjeKoje',
    metricName: `Failures-${stack.node.addr.slice(0, 12)}`,
  });
  alarm('FunctionFailed', failures.metric(), 'Auf Ihrer Website ist ein Fehler aufgetreten.');
  // Schedules and incoming mail are asynchronous. This counts those that failed in every attempt.
  const dropped = new Metric({ namespace: 'AWS/Lambda', metricName: 'AsyncEventsDropped' });
  alarm(
    'WorkDropped',
    dropped,
    'Eine regelmäßige Aufgabe oder der Empfang einer Mail ist fehlgeschlagen.',
  );
  return hosts;
}
