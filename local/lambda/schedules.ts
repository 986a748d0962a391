import type { ScheduleDescription } from '../templates/description';
import type { Functions } from './functions';

const MINUTE = 60_000;
const MINUTES_IN: Record<string, number> = { minute: 1, hour: 60, day: 24 * 60 };
const WEEKDAYS = ['SUN', 'MON', 'TUE', 'WED', 'THU', 'FRI', 'SAT'];

function fieldMatches(field: string, value: number, lowest: number): boolean {
  return field.split(',').some((part) => {
    const [range = '', step] = part.split('/');
    const [from = lowest, to = step ? Infinity : from] = /^[*?]$/.test(range)
      ? [lowest, Infinity]
      : range.split('-').map((bound) => WEEKDAYS.indexOf(bound) + 1 || Number(bound));
    return value >= from && value <= to && (value - from) % Number(step ?? 1) === 0;
  });
}

/** Whether an EventBridge `rate(…)` or `cron(…)` expression fires in the minute of `time`. */
export function isDue({ expression, timeZone }: ScheduleDescription, time: number): boolean {
  const [, count, unit = ''] = /^rate\((\d+) (minute|hour|day)s?\)$/.exec(expression) ?? [];
  if (count) return Math.floor(time / MINUTE) % (Number(count) * (MINUTES_IN[unit] ?? 1)) === 0;

  const wall = new Date(
    `${new Date(time).toLocaleString('sv-SE', { timeZone }).replace(' ', 'T')}Z`,
  );
  const [minute = '', hour = '', day = '', month = '', weekday = ''] = expression
    .slice('cron('.length, -1)
    .split(' ');
  return (
    fieldMatches(minute, wall.getUTCMinutes(), 0) &&
    fieldMatches(hour, wall.getUTCHours(), 0) &&
    fieldMatches(day, wall.getUTCDate(), 1) &&
    fieldMatches(month, wall.getUTCMonth() + 1, 1) &&
    fieldMatches(weekday, wall.getUTCDay() + 1, 1)
  );
}

export function scheduledEvent({ input }: ScheduleDescription): unknown {
  if (input) return JSON.parse(input);
  const time = new Date().toISOString();
  return { source: 'aws.scheduler', 'detail-type': 'Scheduled Event', time, detail: '{}' };
}

/** Fires the schedules until the returned function is called. */
export function startSchedules(schedules: ScheduleDescription[], functions: Functions): () => void {
  let lastMinute = Math.floor(Date.now() / MINUTE);
  const timer = setInterval(() => {
    const minute = Math.floor(Date.now() / MINUTE);
    if (minute === lastMinute) return;
    lastMinute = minute;
    for (const schedule of schedules.filter((candidate) => isDue(candidate, minute * MINUTE))) {
      void functions.invokeLater(schedule.functionName, scheduledEvent(schedule));
    }
  }, MINUTE / 6);
  return () => clearInterval(timer);
}
