import { NOTIFICATION_SETTINGS } from '#domain/mail/notification-settings';
import { announcementOf, type SettingChange } from '#domain/setup/announced-changes';
import { actorOf } from '../../shared/actors';
import { queueNotice } from '../../shared/outbox/queue-notice';
import type { Caller } from '../../shared/resolver';
import { loadPrivateSetting, loadPublicSettings } from '../../shared/settings';
import type { Transaction } from '../../shared/transaction';

/** Tells every address that held until this transaction, by mail and by push. */
export async function announceChange(tx: Transaction, change: SettingChange, caller: Caller) {
  const [{ hosts }, { email, ntfyTopic }, actor] = await Promise.all([
    loadPublicSettings(),
    loadPrivateSetting(NOTIFICATION_SETTINGS),
    actorOf(caller),
  ]);
  const notice = announcementOf(change, actor.name);
  const addresses = [...new Set([hosts.email, email].filter(Boolean))];
  const destinations = addresses.map((address) => ({ email: address, ntfyTopic: '' }));
  if (ntfyTopic) destinations.push({ email: email || hosts.email, ntfyTopic });
  for (const to of destinations) await queueNotice(tx, notice, { to, repeatable: true });
}
