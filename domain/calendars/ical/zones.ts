import { tzOffset } from '@date-fns/tz';
import ICAL from 'ical.js';
import { MINUTE_MS } from '../../days/durations';
import { childrenOf, propertiesOf, textOf, type Component } from './components';
import { FeedError } from './feed-error';

/** What a clock shows, as the milliseconds that it would be in UTC. */
export type WallTime = number;

/** Gives the moment at which the zone's clocks show a time. */
export type Zone = (wall: WallTime) => number;

function ianaZone(name: string): Zone {
  const offsetAt = (moment: number) => tzOffset(name, new Date(moment)) * MINUTE_MS;
  // The offset is read twice because it may change between the first guess and the answer.
  return (wall) => wall - offsetAt(wall - offsetAt(wall));
}

export const UTC: Zone = (wall) => wall;
export const BERLIN = ianaZone('Europe/Berlin');

/** `+0200`, `-05:00` or `+1`. */
export function offsetZone(offset: string): Zone {
  const [, sign, hours, minutes = 0] = /^([+-])(\d\d?):?(\d\d)?$/.exec(offset) ?? [];
  const ahead = (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
  return (wall) => wall - ahead;
}

/** Windows' names, less "Standard Time". Those of Central Europe need no entry. */
const WINDOWS_ZONES = new Map(
  Object.entries({
    'tzone://microsoft/utc': 'UTC',
    gmt: 'Europe/London',
    greenwich: 'Atlantic/Reykjavik',
    azores: 'Atlantic/Azores',
    morocco: 'Africa/Casablanca',
    'w. central africa': 'Africa/Lagos',
    'e. europe': 'Europe/Chisinau',
    fle: 'Europe/Helsinki',
    gtb: 'Europe/Bucharest',
    turkey: 'Europe/Istanbul',
    russian: 'Europe/Moscow',
    israel: 'Asia/Jerusalem',
    egypt: 'Africa/Cairo',
    'south africa': 'Africa/Johannesburg',
    arabian: 'Asia/Dubai',
    india: 'Asia/Kolkata',
    'se asia': 'Asia/Bangkok',
    china: 'Asia/Shanghai',
    singapore: 'Asia/Singapore',
    tokyo: 'Asia/Tokyo',
    korea: 'Asia/Seoul',
    'w. australia': 'Australia/Perth',
    'e. australia': 'Australia/Brisbane',
    'aus eastern': 'Australia/Sydney',
    'new zealand': 'Pacific/Auckland',
    hawaiian: 'Pacific/Honolulu',
    alaskan: 'America/Anchorage',
    pacific: 'America/Los_Angeles',
    mountain: 'America/Denver',
    'us mountain': 'America/Phoenix',
    central: 'America/Chicago',
    eastern: 'America/New_York',
    atlantic: 'America/Halifax',
    'e. south america': 'America/Sao_Paulo',
  }),
);

function knownZone(name: string | undefined): Zone | undefined {
  if (!name) return undefined;
  try {
    return ianaZone(new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone);
  } catch {
    return undefined;
  }
}

export function toIcalTime(wall: WallTime): ICAL.Time {
  return ICAL.Time.fromDateTimeString(new Date(wall).toISOString().slice(0, 19));
}

function linesOf({ name, lines, children }: Component): string[] {
  return [
    `BEGIN:${name}`,
    ...[...lines.values()].flat(),
    ...children.flatMap(linesOf),
    `END:${name}`,
  ];
}

function definedZone(definition: Component | undefined): Zone | undefined {
  if (!definition?.children.length) return undefined;
  const rules = definition.children.flatMap((period) => propertiesOf(period, 'RRULE'));
  // ical.js would follow any other rule for as long as that takes.
  if (rules.some(({ value }) => !/FREQ=YEARLY/i.test(value))) return undefined;
  const zone = new ICAL.Timezone(ICAL.Component.fromString(linesOf(definition).join('\r\n')));
  const lastUseful = Date.UTC(2100, 0);
  return (wall) => wall - zone.utcOffset(toIcalTime(Math.min(wall, lastUseful))) * 1000;
}

function statedOffset(name: string): Zone | undefined {
  // "(UTC+01:00) Amsterdam, Berlin" states only the offset in winter.
  if (/^\((UTC|GMT) ?\+0?1[:.]00\)/i.test(name)) return BERLIN;
  const offset = /^\(?(?:UTC|GMT)? ?([+-]\d\d?(?::?\d\d)?)/i.exec(name)?.[1];
  return offset ? offsetZone(offset) : undefined;
}

/** Each takes memory outside the heap, which no time limit bounds. */
const MAX_ZONES = 100;

export type ZoneLookup = (name: string | undefined) => Zone;

/** A time with no zone, or with one that nobody defines, is the time at the apartment. */
export function zonesOf(calendar: Component): ZoneLookup {
  const definitions = childrenOf(calendar, 'VTIMEZONE');
  const find = (name: string) =>
    // Thunderbird writes /mozilla.org/20070129_1/Europe/Berlin.
    knownZone(/[A-Z_]+\/[A-Z_-]+$/i.exec(name)?.[0]) ??
    definedZone(definitions.find((definition) => textOf(definition, 'TZID') === name)) ??
    knownZone(WINDOWS_ZONES.get(name.toLowerCase().replace(/ (standard|daylight) time$/, ''))) ??
    statedOffset(name) ??
    knownZone(name) ??
    BERLIN;

  const found = new Map<string, Zone>();
  return (name) => {
    if (!name) return BERLIN;
    const zone = found.get(name) ?? find(name.slice(0, 200));
    if (found.set(name, zone).size > MAX_ZONES) {
      throw new FeedError(`Der Kalender nennt mehr als ${MAX_ZONES} Zeitzonen.`);
    }
    return zone;
  };
}
