import { useQuery } from '@tanstack/react-query';
import { byOrderThenName } from '#domain/display-order';
import { staff, type Row } from '../client';

export type ServiceCategory = Row<'ServiceCategory'>;
export type ServiceItem = Row<'ServiceItem'>;

export interface Services {
  categories: ServiceCategory[];
  items: ServiceItem[];
}

async function fetchServices(): Promise<Services> {
  const [categories, items] = await Promise.all([
    staff.all((client, page) => client.models.ServiceCategory.list(page)),
    staff.all((client, page) => client.models.ServiceItem.list(page)),
  ]);
  return { categories: categories.sort(byOrderThenName), items: items.sort(byOrderThenName) };
}

/** All of them in display order, inactive ones too. */
export const useServices = () => useQuery({ queryKey: ['services'], queryFn: fetchServices });
