import { DIRECTION_LABELS, type Direction } from '#domain/contacts/contact-values';
import { formatInstant } from '#domain/days/format-day';
import { Fact, Facts, Row, Stack } from '#kit';
import { subjectOf, type AnyMail } from './any-mail';
import { FraudDetails } from './fraud-details';
import type { Levels } from './fraud-labels';
import { MailBody } from './mail-body';
import { Attachments, OriginalButton } from './mail-files';
import { MailProblemNotice } from './mail-problem';

interface MailViewProps {
  mail: AnyMail & { direction?: Direction };
  levels?: Levels;
}

/** A whole mail, as a dialog shows it. */
export function MailView({ mail, levels }: MailViewProps) {
  const { senderName, emailFrom, emailReplyTo, emailCc } = mail;
  const relayed = emailReplyTo && emailReplyTo !== emailFrom?.toLowerCase();
  const named = (address: string | null | undefined) =>
    senderName ? `${senderName} <${address}>` : address;
  return (
    <Stack>
      <h3>{subjectOf(mail)}</h3>
      <Facts>
        <Fact label="Von" wide>
          {relayed ? emailFrom : named(emailFrom)}
        </Fact>
        {relayed && (
          <Fact label="Antwort an" wide>
            {named(emailReplyTo)}
          </Fact>
        )}
        <Fact label="An">{mail.emailTo}</Fact>
        {emailCc && <Fact label="Kopie">{emailCc}</Fact>}
        <Fact label="Datum">{formatInstant(mail.createdAt)}</Fact>
        <Fact label="Richtung">{DIRECTION_LABELS[mail.direction ?? 'INBOUND']}</Fact>
      </Facts>
      <MailProblemNotice mail={mail} />
      <FraudDetails mail={mail} levels={levels} />
      <MailBody mail={mail} />
      <Attachments mail={mail} />
      {mail.s3Key && !mail.mailProblem && (
        <Row>
          <OriginalButton mail={mail} />
        </Row>
      )}
    </Stack>
  );
}
