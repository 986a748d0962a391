import { SendEmailCommand, SESv2Client } from '@aws-sdk/client-sesv2';
import MailComposer from 'nodemailer/lib/mail-composer';
import { OWN_MAIL_HEADER, type MailAttachment } from '#domain/mail/incoming-mail';
import { oneLine } from '#domain/mail/plain-text';
import { SENDER_NAME } from '#domain/mail/sender-name';
import type { Delivery } from '#domain/outbox/delivery';
import { mailFailure } from '#domain/outbox/failures';
import { config } from '../../config';
import { reportFailure } from '../report-failure';
import { TIME_OUTS } from '../time-outs';

export const SENDER_ADDRESS = `info@${config.mailDomain}`;

const LARGE_BYTES = 1_000_000;

// A second attempt after a lost answer would send the mail twice.
const ses = new SESv2Client({ maxAttempts: 1 });

interface Letter {
  /** Marks the mail as ours, and leads from a bounce back to its record. */
  id: string;
  to: string;
  subject: string;
  text: string;
  html?: string;
  attachments?: readonly MailAttachment[];
  fromName?: string | null;
  replyTo?: string;
  references?: string[];
  /** Absence notes should not answer it. */
  automatic?: boolean;
}

export async function composeMail(letter: Letter): Promise<SendEmailCommand> {
  const message = new MailComposer({
    from: { name: oneLine(letter.fromName ?? SENDER_NAME), address: SENDER_ADDRESS },
    to: { name: '', address: letter.to },
    replyTo: letter.replyTo || undefined,
    subject: oneLine(letter.subject),
    text: letter.text,
    html: letter.html,
    inReplyTo: letter.references?.at(-1),
    references: letter.references?.length ? letter.references : undefined,
    attachments: letter.attachments?.map((file) => ({
      ...file,
      content: Buffer.from(file.content),
    })),
    headers: {
      [OWN_MAIL_HEADER]: letter.id,
      ...(letter.automatic && { 'Auto-Submitted': 'auto-generated' }),
    },
    newline: 'windows',
    disableFileAccess: true,
    disableUrlAccess: true,
  }).compile();
  return new SendEmailCommand({
    // The envelope has an umlaut domain in the ASCII form that SES demands.
    Destination: { ToAddresses: message.getEnvelope().to },
    Content: { Raw: { Data: await message.build() } },
  });
}

type SdkError = Error & { code?: string; $metadata?: { httpStatusCode?: number } };

/** Hands a mail to SES. Only the outbox calls this. */
export async function deliverMail(
  mail: SendEmailCommand,
): Promise<Delivery & { messageId?: string }> {
  const isLarge = (mail.input.Content?.Raw?.Data?.length ?? 0) > LARGE_BYTES;
  try {
    const abortSignal = AbortSignal.timeout(isLarge ? TIME_OUTS.largeMailMs : TIME_OUTS.mailMs);
    return { state: 'SENT', messageId: (await ses.send(mail, { abortSignal })).MessageId };
  } catch (error) {
    reportFailure('deliverMail', error);
    const { name, code, $metadata } = error as SdkError;
    return mailFailure({ name, code, status: $metadata?.httpStatusCode });
  }
}

/** SES puts this in place of any Message-ID that a sender sets. */
export const messageIdHeader = (sesId: string): string =>
  `<${sesId}@${process.env.AWS_REGION}.amazonses.com>`;
