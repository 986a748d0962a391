import { createHash, timingSafeEqual } from 'node:crypto';
import type { APIGatewayProxyStructuredResultV2, LambdaFunctionURLEvent } from 'aws-lambda';
import { HOSTS_EXPORT } from '#domain/calendars/calendar-values';
import { reportFailure } from '../../shared/report-failure';
import { isRestoring } from '../../shared/restore-mark';
import { getRow } from '../../shared/tables';
import { hostsCalendar } from './hosts-calendar';
import { portalCalendar } from './portal-calendar';

function reply(statusCode: number, body: string, type = 'text/plain') {
  const headers = {
    'content-type': `${type}; charset=utf-8`,
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
    'x-robots-tag': 'noindex',
  };
  return { statusCode, headers, body };
}

/** Never an empty calendar: the portal would open every night. */
const UNAVAILABLE = reply(503, 'Der Kalender ist gerade nicht abrufbar.');

const digest = (text: string) => createHash('sha256').update(text).digest();

/** Serves `/<export id>/<token>.ics`. */
export async function handler(
  event: LambdaFunctionURLEvent,
): Promise<APIGatewayProxyStructuredResultV2> {
  if (!['GET', 'HEAD'].includes(event.requestContext.http.method)) {
    return reply(405, 'Diese Adresse kann nur gelesen werden.');
  }
  const [, id = '', token = ''] = /^\/([\w-]+)\/([\w-]+)\.ics$/.exec(event.rawPath) ?? [];
  try {
    // Before the token, whose record may be among those still missing.
    if (await isRestoring()) return UNAVAILABLE;
    const stored = (await getRow('CalendarExport', id))?.token;
    if (!stored || !timingSafeEqual(digest(stored), digest(token))) {
      return reply(404, 'Diese Kalender-Adresse gilt nicht oder nicht mehr.');
    }
    const calendar = id === HOSTS_EXPORT ? await hostsCalendar() : await portalCalendar(id);
    return reply(200, calendar, 'text/calendar');
  } catch (error) {
    reportFailure('calendarExport', error);
    return UNAVAILABLE;
  }
}
