import { z } from 'zod';
import { isEmailAddress, normaliseAddress } from '../input/email-address';
import { LIMITS } from '../limits';
import type { SettingDefinition } from '../settings/setting-definition';

export const notificationSchema = z.object({
  /** Whoever knows the topic reads along, so a short one is refused. Empty means no push. */
  ntfyTopic: z
    .string()
    .trim()
    .overwrite((typed) => typed.replace(/^(?:https?:\/\/)?ntfy\.sh\//i, ''))
    .regex(
      /^(?:[\w-]{12,64})?$/,
      'Das Thema braucht 12 bis 64 Zeichen: Buchstaben ohne Umlaute, Ziffern, - und _.',
    ),
  withGuestDetails: z.boolean(),
  /** Empty means the hosts' public address. */
  email: z
    .string()
    .max(LIMITS.email)
    .overwrite(normaliseAddress)
    .refine(
      (address) => !address || isEmailAddress(address),
      'Bitte geben Sie eine gültige E-Mail-Adresse ein.',
    ),
});

export type NotificationSettings = z.output<typeof notificationSchema>;

export const NOTIFICATION_SETTINGS: SettingDefinition<NotificationSettings> = {
  key: 'notifications',
  schema: notificationSchema,
  defaults: { ntfyTopic: '', withGuestDetails: false, email: '' },
};
