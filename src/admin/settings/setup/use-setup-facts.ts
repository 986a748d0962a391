import { INVOICING } from '#domain/invoices/invoicing-setting';
import { BANK_ACCOUNT } from '#domain/settings/bank-account';
import { SETUP_PROGRESS } from '#domain/setup/setup-progress';
import { APARTMENT_FACTS } from '#domain/site-content/apartment-setting';
import { useHasOwnPhoto } from '#api/gallery/gallery';
import { usePublicSettings } from '#api/settings/public-settings';
import { useSetting } from '#api/settings/setting';
import { useTariffs } from '#api/tariffs/tariffs';
import { joinQueries } from '#kit';

/** Everything that the checklist looks at, as one query. */
export function useSetupFacts() {
  const settings = usePublicSettings();
  const tariffs = useTariffs();
  const account = useSetting(BANK_ACCOUNT);
  const progress = useSetting(SETUP_PROGRESS);
  const invoicing = useSetting(INVOICING);
  const apartment = useSetting(APARTMENT_FACTS);
  const photo = useHasOwnPhoto();
  const data =
    settings.data &&
    tariffs.data &&
    account.data &&
    progress.data &&
    invoicing.data &&
    apartment.data &&
    photo.data !== undefined
      ? {
          settings: settings.data,
          tariffs: tariffs.data,
          account: account.data.value,
          progress: progress.data.value,
          invoicing: invoicing.data.value,
          apartment: apartment.data.value,
          hasPhoto: photo.data,
        }
      : undefined;
  return joinQueries(data, [settings, tariffs, account, progress, invoicing, apartment, photo]);
}

export type SetupFacts = NonNullable<ReturnType<typeof useSetupFacts>['data']>;
