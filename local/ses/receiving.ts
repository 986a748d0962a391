import { randomBytes } from 'node:crypto';
import { AwsError } from '../aws/service';
import type { Functions } from '../lambda/functions';
import type { ObjectStore } from '../s3/object-store';
import type { ReceiptRuleDescription } from '../templates/description';
import { addressesIn, headerIn, headersOf } from './headers';
import { verdictsOf } from './verdicts';

export const MAX_MAIL_BYTES = 40 * 1024 * 1024;

/** Passing an earlier delivery's id repeats it, as SES sometimes does. */
export type Receive = (
  raw: Buffer,
  messageId?: string,
) => Promise<{ messageId: string; processed: boolean }>;

function eventOf(raw: Buffer, messageId: string, rule: ReceiptRuleDescription) {
  const timestamp = new Date().toISOString();
  const header = (name: string) => headerIn(raw, name);
  const recipients = addressesIn(header('to'));
  const unscanned = { spamVerdict: { status: 'DISABLED' }, virusVerdict: { status: 'DISABLED' } };
  const mail = {
    messageId,
    timestamp,
    source: addressesIn(header('return-path') ?? header('from'))[0] ?? '',
    destination: recipients,
    headersTruncated: false,
    headers: headersOf(raw),
    commonHeaders: {
      from: [header('from') ?? []].flat(),
      to: [header('to') ?? []].flat(),
      date: header('date'),
      subject: header('subject'),
      messageId: header('message-id'),
    },
  };
  const receipt = { timestamp, recipients, ...verdictsOf(raw), ...(!rule.scans && unscanned) };
  return { Records: [{ eventSource: 'aws:ses', eventVersion: '1.0', ses: { mail, receipt } }] };
}

/** Applies the first receipt rule to any mail, whoever it is addressed to, and waits for its function. */
export function receiving(
  [rule]: ReceiptRuleDescription[],
  store: ObjectStore,
  functions: Functions,
): Receive {
  return async (raw, messageId = randomBytes(20).toString('hex')) => {
    if (!rule) throw new AwsError('NoRule', 'The backend has no receipt rule.', 404);
    if (raw.length === 0) throw new AwsError('Empty', 'Send the raw mail as the body.');
    if (raw.length > MAX_MAIL_BYTES)
      throw new AwsError('TooLarge', 'SES takes at most 40 MB.', 413);
    store.put(rule.bucket, rule.prefix + messageId, raw, {
      'content-type': 'application/octet-stream',
    });
    const { functionName } = rule;
    const processed =
      !functionName || (await functions.invokeLater(functionName, eventOf(raw, messageId, rule)));
    return { messageId, processed };
  };
}
