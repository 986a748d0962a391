import { ALL } from '../../../data/rows';
import { queryRows } from '../../../shared/tables';

/** Those that the hosts have not dealt with, oldest first. */
export async function reviews() {
  const waiting = await queryRows('Review', { index: 'waiting', key: ['listKey', ALL] });
  return waiting.map(({ id, name, rating, mayPublish }) => ({ id, name, rating, mayPublish }));
}
