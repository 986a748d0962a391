import type { Stay } from '#domain/days/day';
import { staff } from '../client';
import { useWrite } from '../use-write';

export const useDismissGap = () =>
  useWrite((input: Stay) => staff.call((client) => client.mutations.dismissGap({ input })));
