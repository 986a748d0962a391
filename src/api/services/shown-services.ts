import { byOrderThenName } from '#domain/display-order';
import type { PublicRow } from '../public/public-api';
import { usePublished } from '../public/use-published';

export type ShownCategory = PublicRow<'ServiceCategory'>;
export type ShownService = PublicRow<'ServiceItem'>;

/** The active services and their categories, in display order. */
export const useShownServices = () =>
  usePublished('services', ['ServiceCategory', 'ServiceItem'], (content) => ({
    categories: content.ServiceCategory.toSorted(byOrderThenName),
    items: content.ServiceItem.toSorted(byOrderThenName),
  }));
