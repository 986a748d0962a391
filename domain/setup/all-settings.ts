import { COMMISSIONS } from '../bookings/commission';
import { INVOICING } from '../invoices/invoicing-setting';
import { NOTIFICATION_SETTINGS, type NotificationSettings } from '../mail/notification-settings';
import { OWN_TEMPLATES } from '../mail/own-templates';
import { REPLY_TEMPLATES } from '../mail/reply-templates';
import { GUEST_MAILS_SETTING } from '../timed-mails/guest-mails-setting';
import { PAYPAL } from '../payments/paypal';
import { REMITTANCES } from '../reports/remittances';
import { PORTAL_SCORE } from '../reviews/portal-score-setting';
import { BANK_ACCOUNT } from '../settings/bank-account';
import { PUBLIC_SETTINGS } from '../settings/public-definitions';
import type { SettingDefinition } from '../settings/setting-definition';
import { APARTMENT_FACTS } from '../site-content/apartment-setting';
import { BLOCK_SETTINGS } from '../site-content/block-settings';
import { SETUP_PROGRESS } from './setup-progress';

const NOTIFICATIONS: SettingDefinition<NotificationSettings> = {
  ...NOTIFICATION_SETTINGS,
  processing: ({ ntfyTopic, withGuestDetails }) => ({
    push: ntfyTopic !== '',
    pushWithGuestDetails: ntfyTopic !== '' && withGuestDetails,
  }),
};

/** Every key that `saveSetting` accepts. */
export const ALL_SETTINGS: readonly SettingDefinition<object>[] = [
  ...PUBLIC_SETTINGS,
  APARTMENT_FACTS,
  ...BLOCK_SETTINGS,
  PORTAL_SCORE,
  BANK_ACCOUNT,
  PAYPAL,
  SETUP_PROGRESS,
  NOTIFICATIONS,
  REPLY_TEMPLATES,
  OWN_TEMPLATES,
  GUEST_MAILS_SETTING,
  INVOICING,
  COMMISSIONS,
  REMITTANCES,
];
