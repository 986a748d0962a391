import { wishOf } from '#domain/contacts/wish';
import { DETAILS } from '#domain/moving-in/import-input';
import type { Row } from '../../../data/rows';
import { idFrom } from '../../../shared/ids';

export const stepId = (runId: string, number: number): string => `${runId}/${number}`;

export const isWaiting = (status: Row<'Contact'>['status']): boolean =>
  status === 'ANFRAGE' || status === 'WARTELISTE';

/** Tells edits, wishes and merges from the changes of status that bookings bring, which raise the version too. */
export function detailsHash(contact: Row<'Contact'>): string {
  const { id, firstName, lastName, mergedIds } = contact;
  const details = DETAILS.map((name) => contact[name] ?? '');
  const wish = Object.values(wishOf(contact)).join();
  return idFrom(id, firstName, lastName, ...details, wish, ...(mergedIds ?? []));
}
