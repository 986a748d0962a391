import { keysOf } from '../keys-of';
import type { ContactStatus } from './contact-values';

export const STATUS_GROUPS = {
  new: { label: 'Neukontakte', statuses: ['NEUKONTAKT'] },
  interested: { label: 'Interessenten', statuses: ['INTERESSENT'] },
  potential: { label: 'Potenzielle Buchungen', statuses: ['ANFRAGE', 'RESERVIERUNG'] },
  confirmed: { label: 'Bestätigt', statuses: ['GEBUCHT', 'GAST', 'STAMMGAST'] },
  waitlist: { label: 'Warteliste', statuses: ['WARTELISTE'] },
} satisfies Record<string, { label: string; statuses: ContactStatus[] }>;
export type StatusGroup = keyof typeof STATUS_GROUPS;

const CURRENT: ContactStatus[] = ['NEUKONTAKT', 'ANFRAGE', 'RESERVIERUNG', 'GEBUCHT'];

/** With no group chosen, the list shows the contacts that are current or need attention. */
export type ContactFilter = 'all' | readonly StatusGroup[];

/** From an address or a request. Words that name no group are ignored. */
export const filterFrom = (words: readonly string[]): ContactFilter =>
  words.includes('all') ? 'all' : keysOf(STATUS_GROUPS).filter((group) => words.includes(group));

const inGroup = (status: ContactStatus, group: StatusGroup): boolean =>
  STATUS_GROUPS[group].statuses.some((member) => member === status);

export function passesFilter(
  contact: { status: ContactStatus; unread: number; deletingSince?: string | null },
  filter: ContactFilter,
): boolean {
  if (filter === 'all') return true;
  if (filter.length > 0) return filter.some((group) => inGroup(contact.status, group));
  return CURRENT.includes(contact.status) || contact.unread > 0 || Boolean(contact.deletingSince);
}

export function toggleGroup(filter: ContactFilter, group: StatusGroup): ContactFilter {
  if (filter === 'all') return [group];
  return filter.includes(group) ? filter.filter((other) => other !== group) : [...filter, group];
}
