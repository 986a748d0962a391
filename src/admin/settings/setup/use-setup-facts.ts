import { INVOICING } from '../../../../domain/invoices/invoicing-setting';
import { BANK_ACCOUNT } from '../../../../domain/settings/bank-account';
import { SETUP_PROGRESS } from '../../../../domain/settings/setup-progress';
import { usePublicSettings } from '../../../api/catalogue/public-settings';
import { useTariffs } from '../../../api/catalogue/tariffs';
import { useHasOwnPhoto } from '../../../api/content/gallery';
import { useSetting } from '../../../api/settings/setting';
import { joinQueries } from '../../kit';

/** Everything that the checklist looks at, as one query. */
export function useSetupFacts() {
  const settings = usePublicSettings();
  const tariffs = useTariffs();
  const account = useSetting(BANK_ACCOUNT);
  const progress = useSetting(SETUP_PROGRESS);
  const invoicing = useSetting(INVOICING);
  const photo = useHasOwnPhoto();
  const data =
    settings.data &&
    tariffs.data &&
    account.data &&
    progress.data &&
    invoicing.data &&
    photo.data !== undefined
      ? {
          settings: settings.data,
          tariffs: tariffs.data,
          account: account.data.value,
          progress: progress.data.value,
          invoicing: invoicing.data.value,
          hasPhoto: photo.data,
        }
      : undefined;
  return joinQueries(data, [settings, tariffs, account, progress, invoicing, photo]);
}

export type SetupFacts = NonNullable<ReturnType<typeof useSetupFacts>['data']>;
