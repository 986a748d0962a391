import type { PriceList } from '#domain/bookings/price-booking';
import { loadPublicSettings } from '../settings';
import { allRows } from '../tables';

export async function loadPriceList(): Promise<PriceList> {
  const [tariffs, settings] = await Promise.all([allRows('PricingConfig'), loadPublicSettings()]);
  return { tariffs, settings };
}
