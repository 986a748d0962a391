import { ALL } from '../../data/rows';
import { queryRows } from '../../shared/tables';

export const openEntries = () => queryRows('OutboxEntry', { index: 'open', key: ['listKey', ALL] });
