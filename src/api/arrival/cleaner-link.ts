import { staff } from '../client';
import { useWrite } from '../use-write';

export const useSaveCleanerLink = () =>
  useWrite((enabled: boolean) =>
    staff.call((client) => client.mutations.saveCleanerLink({ enabled })),
  );
