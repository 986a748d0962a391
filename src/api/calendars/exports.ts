import { useQuery } from '@tanstack/react-query';
import { staff, type InputOf } from '../client';
import { absoluteUrl, loadStaffApi } from '../load-staff-api';
import { useWrite } from '../use-write';

export interface ExportAddress {
  url: string;
  lastReadAt?: string | null;
}

async function fetchExportAddresses(): Promise<Map<string, ExportAddress>> {
  const [{ custom }, records] = await Promise.all([
    loadStaffApi(),
    staff.all((client, page) => client.models.CalendarExport.list(page)),
  ]);
  const base = absoluteUrl(custom?.calendarExportUrl ?? '/').replace(/\/$/, '');
  return new Map(
    records
      .filter(({ token }) => token)
      .map(({ id, token, lastReadAt }) => [id, { url: `${base}/${id}/${token}.ics`, lastReadAt }]),
  );
}

/** The addresses that work, by the id of their export. */
export function useExportAddresses() {
  return useQuery({ queryKey: ['calendar-exports'], queryFn: fetchExportAddresses });
}

export const useSaveCalendarExport = () =>
  useWrite((input: InputOf<'saveCalendarExport'>) =>
    staff.call((client) => client.mutations.saveCalendarExport({ input })),
  );
