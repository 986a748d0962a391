import { useQuery } from '@tanstack/react-query';
import { staff, type Row } from '../client';

export type PricingConfig = Row<'PricingConfig'>;

const fetchTariffs = (): Promise<PricingConfig[]> =>
  staff.all((client, page) => client.models.PricingConfig.list(page));

/** All of them, inactive ones too. */
export const useTariffs = () => useQuery({ queryKey: ['tariffs'], queryFn: fetchTariffs });
