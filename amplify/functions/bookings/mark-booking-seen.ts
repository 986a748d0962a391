import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';

export const markBookingSeen: Operation<'markBookingSeen'> = ({ id }) =>
  transact(async (tx) => {
    const request = await tx.get('BookingRequest', id);
    if (request?.unseenSince) tx.put('BookingRequest', { ...request, unseenSince: null });
    return true;
  });
