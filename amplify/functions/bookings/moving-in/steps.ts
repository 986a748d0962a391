import { DETAILS } from '#domain/moving-in/import-input';
import type { Row } from '../../../data/rows';
import { idFrom } from '../../../shared/ids';

export const stepId = (runId: string, number: number): string => `${runId}/${number}`;

/** Tells the hosts' edits from the changes of status that bookings bring, which raise the version too. */
export function detailsHash(contact: Row<'Contact'>): string {
  const { id, firstName, lastName } = contact;
  const details = DETAILS.map((name) => contact[name] ?? '');
  return idFrom(id, firstName, lastName, ...details);
}
