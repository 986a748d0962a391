import { useQuery } from '@tanstack/react-query';
import { visitor, type Row } from '../client';

export type ServiceCategory = Row<'ServiceCategory'>;
export type ServiceItem = Row<'ServiceItem'>;

export interface Services {
  categories: ServiceCategory[];
  items: ServiceItem[];
}

const byDisplayOrder = (a: ServiceCategory | ServiceItem, b: ServiceCategory | ServiceItem) =>
  (a.displayOrder ?? 0) - (b.displayOrder ?? 0) || a.name.localeCompare(b.name, 'de');

async function fetchServices(): Promise<Services> {
  const [categories, items] = await Promise.all([
    visitor.all((client, page) => client.models.ServiceCategory.list(page)),
    visitor.all((client, page) => client.models.ServiceItem.list(page)),
  ]);
  return { categories: categories.sort(byDisplayOrder), items: items.sort(byDisplayOrder) };
}

/** All of them in display order, inactive ones too. */
export const useServices = () => useQuery({ queryKey: ['services'], queryFn: fetchServices });
