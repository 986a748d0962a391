import { subDays } from 'date-fns';
import { ALL } from '../../../data/rows';
import { queryRows } from '../../../shared/tables';
import type { Asking } from './asking';

const DAYS = 7;

export async function newContacts({ now }: Asking) {
  const contacts = await queryRows('Contact', {
    index: 'byCreation',
    key: ['listKey', ALL],
    between: ['createdAt', subDays(now, DAYS).toISOString(), '9'],
  });
  return { count: contacts.length, days: DAYS };
}
