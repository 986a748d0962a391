import { resolver } from '../../shared/resolver';
import { createStandardData } from './create-standard-data';
import { saveSetting } from './save-setting';
import { saveServiceCategory, saveServiceItem } from './services';
import { copyTariffYear, savePricingConfig } from './tariffs';

export const handler = resolver({
  createStandardData: async (
    { restoreServices, copyYear, replaceNextYear },
    { userId: createdBy },
  ) =>
    copyYear == null
      ? createStandardData({ restoreServices, createdBy })
      : { tariffs: await copyTariffYear(copyYear, { replaceNextYear, createdBy }), services: 0 },
  saveSetting,
  savePricingConfig,
  saveServiceCategory,
  saveServiceItem,
});
