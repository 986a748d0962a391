import { resolver, type ResolverEvent } from '../../shared/resolver';
import { scheduled } from '../../shared/restore-mark';
import { createStandardData } from './create-standard-data';
import { dismissGap } from './dismiss-gap';
import { extendTariffs } from './extend-tariffs';
import { saveCleanerLink } from './save-cleaner-link';
import { saveSetting } from './save-setting';
import { saveServiceCategory, saveServiceItem } from './services';
import { copyTariffYear, priceDays, savePricingConfig } from './tariffs';

const operations = resolver({
  createStandardData: async (
    { restoreServices, copyYear, replaceNextYear },
    { userId: createdBy },
  ) =>
    copyYear == null
      ? createStandardData({ restoreServices, createdBy })
      : { tariffs: await copyTariffYear(copyYear, { replaceNextYear, createdBy }), services: 0 },
  dismissGap,
  priceDays,
  saveCleanerLink,
  saveSetting,
  savePricingConfig,
  saveServiceCategory,
  saveServiceItem,
});

/** An event without a field name comes from the schedule. */
export async function handler(event: ResolverEvent | object): Promise<unknown> {
  return 'fieldName' in event ? operations(event) : scheduled(extendTariffs);
}
