import { createHash } from 'node:crypto';
import type { Assessment } from '#domain/fraud/assessment';
import { LIMITS } from '#domain/limits';
import { usableAddress } from '#domain/mail/addresses';
import {
  VERDICT_NAMES,
  type IncomingMail,
  type Mailbox,
  type Verdicts,
} from '#domain/mail/incoming-mail';
import { threadIds } from '#domain/mail/outgoing-mail';
import { searchable, storedBodies } from '#domain/mail/stored-mail';
import { idFrom } from '../../shared/ids';
import { originalKey } from '../../shared/mail/mail-keys';

const MAX_HEADER = 1000;

/**
 * The same for a mail that SES, or the hosts' forwarding, delivers twice. The content is part of
 * it because some senders reuse a Message-ID, and their second mail must not be lost.
 */
export function mailId(mail: IncomingMail, sesId: string): string {
  const stamp = mail.messageId ?? mail.date ?? sesId;
  const content = createHash('sha256').update(mail.text).update(mail.html);
  for (const file of mail.attachments) content.update(file.content);
  return idFrom('mail', mail.from.address, stamp, mail.subject, content.digest('hex'));
}

/** What a timeline entry and a spam entry both keep. Every field has a bound, as a record has. */
export function mailFields(
  id: string,
  mail: IncomingMail,
  writer: Mailbox | undefined,
  arrivedAt: string,
) {
  const bodies = storedBodies(mail.text, mail.html);
  const emailFrom = mail.from.address.slice(0, LIMITS.email);
  const emailReplyTo = usableAddress(writer?.address);
  const senderName = (writer ?? mail.from).name.slice(0, 2 * LIMITS.name);
  const subject = mail.subject.slice(0, MAX_HEADER);
  return {
    ...{ id, emailFrom, emailReplyTo, senderName, subject, ...bodies },
    emailTo: mail.to.join(', ').slice(0, MAX_HEADER),
    emailCc: mail.cc.join(', ').slice(0, MAX_HEADER) || null,
    emailMessageId: mail.messageId?.slice(0, MAX_HEADER),
    emailReferences: threadIds(mail.references),
    searchText: searchable(senderName, emailFrom, emailReplyTo, subject, bodies.content).slice(
      0,
      LIMITS.message,
    ),
    s3Key: originalKey(id),
    sentAt: arrivedAt,
    createdAt: arrivedAt,
  };
}

export function checkFields(verdicts: Verdicts, assessment: Assessment) {
  return {
    ...Object.fromEntries(VERDICT_NAMES.map((name) => [`${name}Verdict`, verdicts[name]])),
    fraudScore: assessment.score,
    fraudLabel: assessment.label,
    recommendedAction: assessment.action,
    fraudConfidence: assessment.confidence,
    fraudReasons: assessment.reasons.map((reason) => reason.slice(0, 400)),
    fraudIndicators: assessment.indicators,
    fraudAnalyzedAt: new Date().toISOString(),
  };
}
