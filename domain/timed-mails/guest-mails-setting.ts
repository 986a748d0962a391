import { z } from 'zod';
import { houseFields, type GuideSection, type Wifi } from '../arrival/house-guide';
import { text, wholeNumber } from '../input/fields';
import type { MailTemplate } from '../mail/placeholders';
import { templateSchema } from '../mail/template-schema';
import { OFFER_DAYS } from '../offers/offer-values';
import type { SettingDefinition } from '../settings/setting-definition';
import { blankOr } from '../settings/setting-fields';
import { DEFAULT_TEMPLATES } from './default-templates';
import { GUEST_PLACEHOLDERS } from './guest-placeholders';
import { MAX_MAIL_DAYS, type TimedMailKind } from './timed-mail-kinds';

export interface TimedMailSetting extends MailTemplate {
  enabled: boolean;
  days: number;
}

export type GuestMailsSetting = Record<TimedMailKind, TimedMailSetting> &
  Wifi & {
    offerDays: number;
    arrivalInformation: string;
    /** Key code and the like: on the guest's page only from the day of the arrival mail. */
    accessInformation: string;
    houseGuide: GuideSection[];
  };

const timedMailSchema = templateSchema(GUEST_PLACEHOLDERS).extend({
  enabled: z.boolean(),
  days: wholeNumber('Tage', 0, MAX_MAIL_DAYS),
});

const guestPageSettingSchema = z.object({
  offerDays: wholeNumber('Angebote gelten', 1, OFFER_DAYS.most),
  arrivalInformation: blankOr(text('Anfahrt und Parken')),
  accessInformation: blankOr(text('Schlüssel und WLAN')),
  ...houseFields,
});

const switchedOff = (kind: TimedMailKind, days = 0): TimedMailSetting => ({
  enabled: false,
  days,
  ...DEFAULT_TEMPLATES[kind],
});

export const GUEST_MAILS_SETTING: SettingDefinition<GuestMailsSetting> = {
  key: 'guestMails',
  schema: guestPageSettingSchema.extend({
    depositReminder: timedMailSchema,
    depositReceived: timedMailSchema,
    balanceReminder: timedMailSchema,
    paymentReceived: timedMailSchema,
    arrival: timedMailSchema,
    thanks: timedMailSchema,
  }),
  defaults: {
    offerDays: OFFER_DAYS.usual,
    arrivalInformation: '',
    accessInformation: '',
    wifiName: '',
    wifiPassword: '',
    houseGuide: [],
    depositReminder: switchedOff('depositReminder', 2),
    depositReceived: switchedOff('depositReceived'),
    balanceReminder: switchedOff('balanceReminder', 3),
    paymentReceived: switchedOff('paymentReceived'),
    arrival: switchedOff('arrival', 3),
    thanks: switchedOff('thanks', 1),
  },
};
