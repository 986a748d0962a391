import { SendEmailCommand, SESv2Client } from '@aws-sdk/client-sesv2';
import MailComposer from 'nodemailer/lib/mail-composer';
import { OWN_MAIL_HEADER } from '#domain/mail/automatic-mail';
import type { MailAttachment } from '#domain/mail/incoming-mail';
import { oneLine } from '#domain/mail/plain-text';
import { SENDER_NAME } from '#domain/mail/sender-name';
import { Refusal } from '#domain/refusal';
import { config } from '../../config';
import { reportFailure } from '../report-failure';

export const SENDER_ADDRESS = `info@${config.mailDomain}`;

const TIMEOUT_MS = 8000;

// A second attempt after a lost answer would send the mail twice.
const ses = new SESv2Client({ maxAttempts: 1 });

export interface Letter {
  /** Marks the mail as ours, and leads from a bounce back to its record. */
  id: string;
  to: string;
  subject: string;
  text: string;
  attachments?: readonly MailAttachment[];
  fromName?: string | null;
  replyTo?: string;
  /** Message ids of the conversation; the last is the one being answered. */
  references?: string[];
  /** No person pressed "send", so absence notes should not answer it. */
  automatic?: boolean;
}

/** SES did not answer, so nobody knows whether the mail went out. */
export class DeliveryUnknown extends Refusal {
  constructor() {
    super(
      'FAILED',
      'Der Mailserver hat nicht rechtzeitig geantwortet. Ob die E-Mail versendet wurde, ist unklar.',
    );
  }
}

const UNVERIFIED =
  'Der Mailserver hat die E-Mail abgelehnt. Sind Absender und Empfänger freigeschaltet?';
const PAUSED = 'Der Versand ist beim Mailanbieter angehalten.';
const TOO_MANY = 'Das Versandlimit ist erreicht. Bitte versuchen Sie es später noch einmal.';
const CAUSES: Record<string, string> = {
  MessageRejected: UNVERIFIED,
  MailFromDomainNotVerifiedException: UNVERIFIED,
  BadRequestException: 'Der Mailserver hat die E-Mail abgelehnt. Bitte prüfen Sie die Adresse.',
  AccountSuspendedException: PAUSED,
  SendingPausedException: PAUSED,
  LimitExceededException: TOO_MANY,
  TooManyRequestsException: TOO_MANY,
};

function compose(letter: Letter) {
  return new MailComposer({
    from: { name: oneLine(letter.fromName ?? SENDER_NAME), address: SENDER_ADDRESS },
    to: { name: '', address: letter.to },
    replyTo: letter.replyTo || undefined,
    subject: oneLine(letter.subject),
    text: letter.text,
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
}

/** Hands a mail to SES and gives SES's id for it. Records nothing. */
export async function deliverMail(letter: Letter): Promise<string> {
  const message = compose(letter);
  const command = new SendEmailCommand({
    // The envelope has an umlaut domain in the ASCII form that SES demands.
    Destination: { ToAddresses: message.getEnvelope().to },
    Content: { Raw: { Data: await message.build() } },
  });
  const abortSignal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    return (await ses.send(command, { abortSignal })).MessageId ?? '';
  } catch (error) {
    reportFailure('deliverMail', error);
    if (abortSignal.aborted) throw new DeliveryUnknown();
    const cause = error instanceof Error ? CAUSES[error.name] : undefined;
    throw new Refusal('FAILED', cause ?? 'Der Mailserver ist gerade nicht erreichbar.');
  }
}

/** SES puts this in place of any Message-ID that a sender sets. */
export const messageIdHeader = (sesId: string): string =>
  `<${sesId}@${process.env.AWS_REGION}.amazonses.com>`;
