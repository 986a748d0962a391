import ICAL from 'ical.js';
import { FeedError } from './feed-error';

/** Lines are parsed only when asked for, so that a broken one that nobody needs does no harm. */
export interface Component {
  name: string;
  /** By the name of their property. */
  lines: Map<string, string[]>;
  children: Component[];
}

export interface Property {
  value: string;
  parameters: Record<string, string | undefined>;
}

const CUT_OFF = 'Der Kalender kam nur unvollständig an.';
/** Events with their reminders. Each takes memory, which no time limit bounds. */
const MAX_COMPONENTS = 50_000;
/** Far more than is kept of any text. */
const MAX_TEXT = 5000;

function requireCalendar([first]: readonly string[]): void {
  if (first === undefined) throw new FeedError('Die Antwort des Portals war leer.');
  if (/^BEGIN: ?VCALENDAR$/i.test(first)) return;
  throw new FeedError(
    first.startsWith('<')
      ? 'Unter dieser Adresse steht eine Webseite, kein Kalender.'
      : 'Unter dieser Adresse steht kein Kalender im iCal-Format.',
  );
}

function addLine({ lines }: Component, line: string): void {
  const name = /^[\w-]+(?=[:;])/.exec(line)?.[0].toUpperCase();
  if (name && !lines.get(name)?.push(line)) lines.set(name, [line]);
}

/** The calendars in a file: nearly always one. Each must be complete. */
export function readCalendars(lines: readonly string[]): Component[] {
  requireCalendar(lines);
  const calendars: Component[] = [];
  const open: Component[] = [];
  let count = 0;
  for (const line of lines) {
    const [, edge, name = ''] = /^(BEGIN|END): ?([A-Z-]+)$/.exec(line.toUpperCase()) ?? [];
    const current = open.at(-1);
    if (edge === 'BEGIN') {
      if (++count > MAX_COMPONENTS) throw new FeedError('Der Kalender enthält zu viele Einträge.');
      if (!current && name !== 'VCALENDAR') throw new FeedError(CUT_OFF);
      if (name === 'VEVENT' && current?.name !== 'VCALENDAR') throw new FeedError(CUT_OFF);
      const component = { name, lines: new Map<string, string[]>(), children: [] };
      (current?.children ?? calendars).push(component);
      open.push(component);
    } else if (edge === 'END') {
      if (open.pop()?.name !== name) throw new FeedError(CUT_OFF);
    } else if (current) {
      addLine(current, line);
    }
  }
  if (open.length > 0) throw new FeedError(CUT_OFF);
  return calendars;
}

export const childrenOf = (component: Component, name: string): Component[] =>
  component.children.filter((child) => child.name === name);

/** With no value types ical.js leaves values as written: it would reject or garble sloppy ones. */
const AS_WRITTEN = { name: 'plain', value: {}, param: {}, property: {}, propertyGroups: false };

/** Outlook does not quote a zone such as (UTC+01:00) Amsterdam: its name runs up to the date. */
const quoteZone = (line: string) =>
  line.replace(/^([^:]{0,200};TZID=)([^;"]{1,200}?)(?=;|: ?\d{4}-?\d\d-?\d\d)/i, '$1"$2"');

function parseLine(line: string): Property {
  const parsed = ICAL.parse.property(quoteZone(line), AS_WRITTEN) as unknown;
  const [, parameters, , value] = parsed as [string, Property['parameters'], string, string];
  return { value: value.trim(), parameters };
}

export function propertiesOf({ lines }: Component, name: string): Property[] {
  return (lines.get(name) ?? []).map(parseLine).filter(({ value }) => value !== '');
}

export const propertyOf = (component: Component, name: string): Property | undefined =>
  propertiesOf(component, name)[0];

export function textOf(component: Component, name: string): string {
  const text = propertyOf(component, name)?.value.slice(0, MAX_TEXT) ?? '';
  return text.replace(/\\([\\;,nN])/g, (_, sign: string) =>
    sign.toLowerCase() === 'n' ? '\n' : sign,
  );
}
