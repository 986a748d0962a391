import { resolver } from '../../shared/resolver';
import { createStandardData } from '../../shared/standard-data/create-standard-data';
import { saveSetting } from './save-setting';
import { deleteServiceCategory, saveServiceCategory, saveServiceItem } from './services';
import { copyPricingYear, savePricingConfig } from './tariffs';

export const handler = resolver({
  createStandardData: ({ restoreServices }, { userId }) =>
    createStandardData({ restoreServices, createdBy: userId }),
  saveSetting,
  savePricingConfig,
  copyPricingYear,
  saveServiceCategory,
  saveServiceItem,
  deleteServiceCategory,
});
