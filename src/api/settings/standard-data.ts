import { staff } from '../client';
import { useWrite } from '../use-write';

export const useCreateStandardData = () =>
  useWrite((options: { restoreServices?: boolean; copyYear?: number; replaceNextYear?: boolean }) =>
    staff.call((client) => client.mutations.createStandardData(options)),
  );
