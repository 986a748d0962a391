import { staff, type InputOf, type Row } from '../client';
import { useWrite } from '../use-write';

export const saveTariff = (input: InputOf<'savePricingConfig'>) =>
  staff.call((client) => client.mutations.savePricingConfig({ input }));

export const useSaveTariff = () => useWrite(saveTariff);

export const useDeleteTariff = () =>
  useWrite((id: string) => staff.find((client) => client.models.PricingConfig.delete({ id })));

export const fetchTariff = (id: string): Promise<Row<'PricingConfig'> | null> =>
  staff.find((client) => client.models.PricingConfig.get({ id }));

export const usePriceDays = () =>
  useWrite((input: InputOf<'priceDays'>) =>
    staff.call((client) => client.mutations.priceDays({ input })),
  );
