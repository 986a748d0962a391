import { z } from 'zod';
import { line } from '../input/fields';
import type { Cents } from '../money/cents';
import type { SettingDefinition } from '../settings/setting-definition';
import { blankOr } from '../settings/setting-fields';

export interface Paypal {
  /** Empty unless the hosts take PayPal. */
  paypalName: string;
}

/** PayPal shows the link in several spellings, and its app shares it with a query. */
const AS_LINK = /^(?:https?:\/\/)?(?:www\.)?(?:paypal\.me|paypal\.com\/paypalme)\/([^/?#]*).*$/i;

export const PAYPAL: SettingDefinition<Paypal> = {
  key: 'paypal',
  defaults: { paypalName: '' },
  schema: z.object({
    paypalName: blankOr(
      line('PayPal.Me-Link', 200)
        .overwrite((typed) => typed.replace(AS_LINK, '$1').replace(/^@/, ''))
        .regex(
          /^[a-z\d]{1,20}$/i,
          'Bitte tragen Sie Ihren Link ein, etwa paypal.me/IhrName. Der Name hat bis zu 20 Buchstaben oder Ziffern.',
        ),
    ),
  }),
};

export const paypalAddress = (name: string): string => `paypal.me/${name}`;

/** Without the currency, PayPal would ask for that many of the account's own. */
export const paypalUrl = (name: string, cents: Cents): string =>
  `https://${paypalAddress(name)}/${(cents / 100).toFixed(2)}EUR`;
