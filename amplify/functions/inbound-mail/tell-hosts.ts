import type { HostNotice } from '#domain/mail/notices';
import { DAILY_CAPS } from '#domain/outbox/daily-caps';
import { isWithinCap } from '../../shared/outbox/daily-cap';
import { queueNotice } from '../../shared/outbox/queue-notice';
import type { Transaction } from '../../shared/transaction';

/** Notifies of the mail that this transaction has filed under `mailId`. */
export async function tellHosts(
  tx: Transaction,
  notice: HostNotice,
  mailId: string,
): Promise<void> {
  if (!(await isWithinCap(tx, DAILY_CAPS.incomingMails))) return;
  const mail = await tx.get('ContactCommunication', mailId);
  await queueNotice(tx, notice, { contactId: mail?.contactId, address: mail?.ownerAddress });
}
