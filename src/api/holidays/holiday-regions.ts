import { useQuery } from '@tanstack/react-query';
import { HOLIDAY_REGIONS, isChosen, type HolidayRegion } from '#domain/holidays/regions';
import { keysOf } from '#domain/keys-of';
import { staff, type InputOf, type Row } from '../client';
import { useWrite } from '../use-write';

export type Region = Partial<Omit<Row<'HolidayRegion'>, 'id'>> & { id: HolidayRegion };

async function fetchChosenRegions(): Promise<Region[]> {
  const rows = await staff.all((client, page) => client.models.HolidayRegion.list(page));
  return keysOf(HOLIDAY_REGIONS)
    .map((id) => ({ ...rows.find((row) => row.id === id), id }))
    .filter((region) => isChosen(region.id, region));
}

export const useChosenRegions = () =>
  useQuery({ queryKey: ['holiday-regions'], queryFn: fetchChosenRegions });

export const useChooseRegion = () =>
  useWrite((input: InputOf<'chooseHolidayRegion'>) =>
    staff.call((client) => client.mutations.chooseHolidayRegion({ input })),
  );

export const useCorrectHoliday = () =>
  useWrite((input: InputOf<'correctSchoolHoliday'>) =>
    staff.call((client) => client.mutations.correctSchoolHoliday({ input })),
  );
