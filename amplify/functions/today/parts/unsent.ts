import { ALL } from '../../../data/rows';
import { queryRows } from '../../../shared/tables';

/** Every mail and notification that is neither sent nor dismissed, oldest first. */
export const unsent = () => queryRows('OutboxEntry', { index: 'open', key: ['listKey', ALL] });
