import type { PublicRow } from '../public/public-api';
import { usePublished } from '../public/use-published';

export type ShownTariff = PublicRow<'PricingConfig'>;

/** The active tariffs. */
export const useShownTariffs = () =>
  usePublished('tariffs', ['PricingConfig'], ({ PricingConfig }) =>
    PricingConfig.filter(({ isActive }) => isActive),
  );
