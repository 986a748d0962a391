import { BUILT_IN_CATEGORIES } from '#domain/gallery/gallery-values';
import { EXAMPLE_SERVICES } from '#domain/services/example-services';
import { DEFAULT_SETTINGS } from '#domain/settings/public-settings';
import { fillMissingHomePicture } from '../../shared/home-picture';
import { idFrom } from '../../shared/ids';
import { addStandardTips } from '../../shared/standard-tips';
import { keepCurrentTerms } from '../../shared/terms-versions';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';
import { addMissingYears } from './tariff-years';

const SET_UP = 'standard-data';

async function addExampleServices(tx: Transaction, createdBy?: string): Promise<number> {
  const common = { isActive: true, version: 1, createdBy };
  let added = 0;
  for (const [displayOrder, { items, ...category }] of EXAMPLE_SERVICES.entries()) {
    const categoryId = idFrom('service-category', category.code);
    const stored = await tx.get('ServiceCategory', categoryId);
    // Written even where it exists, so that it cannot be deleted under its new items.
    tx.put('ServiceCategory', stored ?? { ...category, ...common, id: categoryId, displayOrder });
    for (const [position, item] of items.entries()) {
      const id = idFrom('service-item', item.code);
      if (await tx.get('ServiceItem', id)) continue;
      tx.put('ServiceItem', { ...item, ...common, id, categoryId, displayOrder: position });
      added++;
    }
  }
  return added;
}

async function addDefaults(tx: Transaction): Promise<void> {
  for (const [settingKey, value] of Object.entries(DEFAULT_SETTINGS)) {
    if (await tx.get('BookingConfig', settingKey)) continue;
    const settingValue = JSON.stringify(value);
    tx.put('BookingConfig', {
      id: settingKey,
      settingKey,
      settingValue,
      isActive: true,
      version: 0,
    });
  }
  for (const [displayOrder, { key, ...names }] of BUILT_IN_CATEGORIES.entries()) {
    if (await tx.get('GalleryCategory', key)) continue;
    tx.put('GalleryCategory', { ...names, id: key, displayOrder });
  }
}

interface Options {
  createdBy?: string;
  /** Brings back the example services that the hosts have deleted. */
  restoreServices?: boolean | null;
}

/** Adds what is missing and changes nothing that exists, so it can run any number of times. */
export async function createStandardData({ createdBy, restoreServices }: Options = {}) {
  const tariffs = await addMissingYears(createdBy);
  const services = await transact(async (tx) => {
    const isFirst = !(await tx.get('Claim', SET_UP));
    if (isFirst) {
      tx.put('Claim', { id: SET_UP });
      await addDefaults(tx);
    }
    return isFirst || restoreServices ? addExampleServices(tx, createdBy) : 0;
  });
  await transact(addStandardTips);
  await transact(keepCurrentTerms);
  await fillMissingHomePicture();
  return { tariffs, services };
}
