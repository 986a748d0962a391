import type { SESMessage } from 'aws-lambda';
import { berlinDay } from '#domain/days/berlin-time';
import { isQuarantined } from '#domain/fraud/assessment';
import { triageMail } from '#domain/inbox/triage';
import { normaliseAddress } from '#domain/input/email-address';
import { VERDICT_NAMES, type IncomingMail, type Verdicts } from '#domain/mail/incoming-mail';
import { NOTIFICATION_SETTINGS } from '#domain/mail/notification-settings';
import { readMail } from '#domain/mail/read-mail';
import { putFile } from '../../shared/files';
import { askFraudModel } from '../../shared/mail/ask-fraud-model';
import { SENDER_ADDRESS } from '../../shared/mail/deliver-mail';
import { storeAttachments } from '../../shared/mail/store-attachments';
import { loadPrivateSetting, loadPublicSettings } from '../../shared/settings';
import { fileMail } from './file-mail';
import { readFromInbox, removeFromInbox } from './inbox';
import { checkFields, mailFields, mailId } from './mail-record';
import { senderStanding } from './sender-standing';
import { announceFiles, isStored, storeOnce } from './store-once';
import { tellHosts } from './tell-hosts';
import { threadContactId } from './thread-contact';

async function ownAddresses(): Promise<string[]> {
  const [{ hosts }, { email }] = await Promise.all([
    loadPublicSettings(),
    loadPrivateSetting(NOTIFICATION_SETTINGS),
  ]);
  return [SENDER_ADDRESS, hosts.email, email].filter(Boolean).map(normaliseAddress);
}

async function store({ mail: envelope, receipt }: SESMessage, raw: Uint8Array, mail: IncomingMail) {
  const { messageId: sesId, timestamp } = envelope;
  const verdicts: Verdicts = Object.fromEntries(
    VERDICT_NAMES.map((name) => [name, receipt[`${name}Verdict`]?.status]),
  );
  const triage = triageMail(mail, {
    verdicts,
    sender: await senderStanding(mail, verdicts),
    today: berlinDay(timestamp),
    ownAddresses: await ownAddresses(),
  });
  const id = mailId(mail, sesId);
  if (triage.kind === 'own' || (await isStored(id, sesId))) return;

  const assessment = triage.automatic
    ? triage.assessment
    : await askFraudModel({ ...mail, verdicts }, triage.assessment);
  await announceFiles(id, sesId);
  const record = {
    ...mailFields(id, mail, triage.correspondent, timestamp),
    ...checkFields(verdicts, assessment),
    ...(await storeAttachments(id, mail.attachments)),
    ...(!mail.parsed && ({ mailProblem: 'UNREADABLE', mailProblemAt: timestamp } as const)),
    sesReceiptMetadata: {
      messageId: sesId,
      source: envelope.source,
      recipients: receipt.recipients.slice(0, 10),
      timestamp,
    },
  };
  await putFile(record.s3Key, raw, 'message/rfc822');

  const isDelivered = triage.kind === 'auto' || !isQuarantined(assessment);
  const suggestedContactId = triage.kind === 'guest' ? await threadContactId(record) : undefined;

  await storeOnce(id, sesId, async (tx) => {
    if (isDelivered) {
      const entry = { ...record, suggestedContactId, contentParsed: mail.parsed };
      const notice = await fileMail(tx, entry, triage);
      if (notice) await tellHosts(tx, notice, id);
      return;
    }
    // An index key may not be empty.
    const senderEmail = record.emailReplyTo ?? (normaliseAddress(record.emailFrom) || 'unbekannt');
    tx.put('SpamCommunication', { ...record, senderEmail, reviewStatus: 'PENDING' });
  });
}

/** Safe to repeat after a failure at any step: files have fixed keys, and the record comes last. */
export async function receiveMail(message: SESMessage): Promise<void> {
  const raw = await readFromInbox(message.mail.messageId);
  if (!raw) return;
  await store(message, raw, await readMail(raw));
  await removeFromInbox(message.mail.messageId);
}
