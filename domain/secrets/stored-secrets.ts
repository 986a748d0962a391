import { withStored } from '../settings/public-settings';
import { GUEST_MAILS_SETTING } from '../timed-mails/guest-mails-setting';
import { secretsInSetting, withSecrets } from './find-secrets';

/** The id of the one `SecretList`. */
export const SECRET_LIST = 'access';

interface Stored {
  known: readonly string[];
  /** The JSON text of the setting `guestMails`. */
  settingValue: string | undefined;
  /** Found in the product's own mails. One stored unmasked tells a code that was changed since. */
  sent: readonly string[];
}

/** The list as stored records imply it, or nothing where it lacks none of their secrets. */
export function completedSecrets({ known, settingValue, sent }: Stored): string[] | undefined {
  const current = secretsInSetting(withStored(GUEST_MAILS_SETTING.defaults, settingValue));
  const found = [...sent, ...current];
  return found.every((secret) => known.includes(secret)) ? undefined : withSecrets(known, found);
}
