import { INVOICING } from '#domain/invoices/invoicing-setting';
import { BANK_ACCOUNT } from '#domain/settings/bank-account';
import { withStored } from '#domain/settings/public-settings';
import { SETUP_PROGRESS } from '#domain/setup/setup-progress';
import { APARTMENT_FACTS } from '#domain/site-content/apartment-setting';
import { GUEST_MAILS_SETTING } from '#domain/timed-mails/guest-mails-setting';
import { loadPrivateSetting } from '../../../shared/settings';
import { allRows, getRow } from '../../../shared/tables';
import type { Asking } from './asking';

/** Everything that the set-up checklist looks at. */
export async function loadSetupFacts(asking: Asking) {
  const [settings, tariffs, account, progress, invoicing, arrival, facts, images] =
    await Promise.all([
      asking.settings(),
      allRows('PricingConfig'),
      loadPrivateSetting(BANK_ACCOUNT),
      loadPrivateSetting(SETUP_PROGRESS),
      loadPrivateSetting(INVOICING),
      loadPrivateSetting(GUEST_MAILS_SETTING),
      getRow('BookingConfig', APARTMENT_FACTS.key),
      allRows('GalleryImage'),
    ]);
  return {
    settings,
    tariffs,
    account,
    progress,
    invoicing,
    apartment: withStored(APARTMENT_FACTS.defaults, facts?.settingValue),
    explainsKey: Boolean(arrival.accessInformation),
    hasPhoto: images.some(({ isActive, isIllustration }) => isActive !== false && !isIllustration),
  };
}

export type SetupFacts = Awaited<ReturnType<typeof loadSetupFacts>>;
