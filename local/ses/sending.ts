import { randomUUID } from 'node:crypto';
import { AwsError, refuseInJson, unsupported, type AwsService } from '../aws/service';
import { jsonBody, jsonReply } from '../http/exchange';
import type { Mailbox } from '../mailbox/mailbox';
import { REGION } from '../templates/description';
import { arn } from '../templates/resource-attributes';
import { addressesIn, headerIn } from './headers';
import { MAX_MAIL_BYTES } from './receiving';

interface SendEmail {
  FromEmailAddress?: string;
  Destination?: Record<string, string[]>;
  Content: { Raw?: { Data: string } };
}

/** SES replaces the Message-ID that the sender has set. */
function withMessageId(raw: Buffer, id: string): Buffer {
  const text = raw.toString('latin1');
  const end = text.search(/\r?\n\r?\n/);
  const lines = text
    .slice(0, end)
    .split(/\r?\n(?![ \t])/)
    .filter((line) => !/^message-id:/i.test(line));
  const head = [...lines, `Message-ID: <${id}@${REGION}.amazonses.com>`].join('\r\n');
  return Buffer.from(head + text.slice(end), 'latin1');
}

/** SES v2's SendEmail with a raw message, delivering to the mailbox. */
export const sesService = (mailbox: Mailbox): AwsService => ({
  refuse: refuseInJson,
  understand(request) {
    if (!request.rawPath.endsWith('/v2/email/outbound-emails'))
      throw unsupported(`SES's ${request.rawPath}`);
    const { FromEmailAddress, Destination, Content } = jsonBody<SendEmail>(request);
    if (!Content.Raw) throw unsupported('mail that is not raw');
    const raw = Buffer.from(Content.Raw.Data, 'base64');
    const [from = ''] = addressesIn(FromEmailAddress ?? headerIn(raw, 'from'));
    const named = Destination
      ? Object.values(Destination).flat()
      : ['to', 'cc', 'bcc'].map((name) => headerIn(raw, name));
    const recipients = addressesIn(named.join());
    const identities = [from, from.split('@')[1]].map((name) => arn('ses', `identity/${name}`));
    return {
      operation: 'SendEmail',
      needs: [
        { action: 'ses:SendRawEmail', resources: identities, context: { 'ses:FromAddress': from } },
      ],
      run() {
        if (!from || recipients.length === 0) {
          throw new AwsError('BadRequestException', 'A mail needs a sender and a recipient.');
        }
        if (raw.length > MAX_MAIL_BYTES)
          throw new AwsError('BadRequestException', 'Message is too long.');
        const id = randomUUID();
        mailbox.add(
          { kind: 'mail', recipients, raw: withMessageId(raw, id).toString('base64') },
          id,
        );
        return jsonReply({ MessageId: id });
      },
    };
  },
});
