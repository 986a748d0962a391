import { z } from 'zod';
import { VERDICT_NAMES } from '../mail/incoming-mail';
import { oneLine } from '../mail/plain-text';
import { readMail } from '../mail/read-mail';
import type { MailEvidence } from './assessment';

const optionalText = z.string().nullish().catch(null);
const fieldsSchema = z.record(z.string(), z.unknown());
const filesSchema = z.array(z.union([z.string(), z.object({ filename: z.string() })])).catch([]);

function jsonFields(data: string): Record<string, unknown> | undefined {
  try {
    return fieldsSchema.parse(JSON.parse(data));
  } catch {
    return undefined;
  }
}

/** Fields may be named as in a mail (`from`, `text`) or as in a record (`emailFrom`, `content`). */
async function fromFields(fields: Record<string, unknown>): Promise<MailEvidence> {
  const text = (...names: string[]) =>
    names.map((name) => optionalText.parse(fields[name])).find(Boolean) ?? '';
  const name = text('fromName', 'senderName').replaceAll('"', '');
  const address = text('from', 'emailFrom', 'senderEmail', 'sender');
  const html = text('html', 'emailBodyHtml');
  const headers = [
    `From: ${name && !address.includes('<') ? `"${name}" <${address}>` : address}`,
    `Reply-To: ${text('replyTo', 'emailReplyTo')}`,
    `Content-Type: text/${html ? 'html' : 'plain'}; charset=utf-8`,
  ];
  const plain = text('text', 'body', 'emailBodyText', 'content', 'message');
  const mail = await readMail(
    new TextEncoder().encode(`${headers.map(oneLine).join('\n')}\n\n${html || plain}`),
  );
  const verdict = (kind: string) => text(`${kind}Verdict`).toUpperCase();
  return {
    ...mail,
    parsed: true,
    to: [text('to', 'emailTo')],
    subject: text('subject'),
    text: plain || mail.text,
    attachments: filesSchema
      .parse(fields.attachments)
      .map((file) => (typeof file === 'string' ? { filename: file } : file)),
    verdicts: Object.fromEntries(VERDICT_NAMES.map((kind) => [kind, verdict(kind)])),
  };
}

/** Takes a mail as a JSON object, as raw MIME, or as its bare text. */
export async function readEvidence(data: string): Promise<MailEvidence> {
  const fields = jsonFields(data);
  if (fields) return fromFields(fields);
  const head = data.trimStart().split(/\n\r?\n/, 1)[0] ?? '';
  const isMime =
    /^[\w-]+:/.test(head) && /^(?:from|subject):/im.test(head) && head.length < data.trim().length;
  if (!isMime) return fromFields({ text: data });
  return { ...(await readMail(new TextEncoder().encode(data))), verdicts: {} };
}
