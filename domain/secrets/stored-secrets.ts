import { withStored } from '../settings/public-settings';
import { GUEST_MAILS_SETTING } from '../timed-mails/guest-mails-setting';
import { secretsInLetter, secretsInSetting, withSecrets } from './find-secrets';

/** The id of the one `SecretList`. */
export const SECRET_LIST = 'access';

interface Stored {
  known: readonly string[];
  /** The JSON text of the setting `guestMails`. */
  settingValue: string | undefined;
  /** The product's own mails to guests. One stored unmasked tells a code that was changed since. */
  letters: readonly string[];
}

/** The list as stored records imply it, or nothing where it lacks none of their secrets. */
export function completedSecrets({ known, settingValue, letters }: Stored): string[] | undefined {
  const current = secretsInSetting(withStored(GUEST_MAILS_SETTING.defaults, settingValue));
  const found = [...letters.flatMap(secretsInLetter), ...current];
  return found.every((secret) => known.includes(secret)) ? undefined : withSecrets(known, found);
}
