import { NOTIFICATION_SETTINGS } from '#domain/mail/notification-settings';
import type { Delivery } from '#domain/outbox/delivery';
import { mailHtml } from '#domain/outbox/mail-html';
import { signatureFrom, signatureText } from '#domain/outbox/signature';
import { environment } from '../environment';
import { getFile } from '../files';
import { composeMail, deliverMail, SENDER_ADDRESS } from '../mail/deliver-mail';
import { noticeMail, pushNotice } from '../mail/notify-hosts';
import { loadPrivateSetting, loadPublicSettings } from '../settings';
import type { MailLetter, NoticeLetter, OutboxLetter } from './outbox-letter';
import type { Entry } from './store-entry';

export interface Outcome extends Delivery {
  messageId?: string | null;
  channel?: string | null;
}

/** Does nothing but hand over, and never throws. */
type Send = () => Promise<Outcome>;

async function prepareMail({ id }: Entry, letter: MailLetter): Promise<Send> {
  const [{ hosts }, ...stored] = await Promise.all([
    loadPublicSettings(),
    ...(letter.attachments ?? []).map(async ({ filename, contentType, s3Key }) => ({
      ...{ filename, contentType },
      content: await getFile(s3Key),
    })),
  ]);
  const enclosed = (letter.enclosures ?? []).map(({ base64, ...file }) => ({
    ...file,
    content: Buffer.from(base64, 'base64'),
  }));
  const signature = signatureFrom(hosts, environment('SITE_URL'));
  const mail = await composeMail({
    ...letter,
    text: [letter.text, letter.appendix, signatureText(signature)].filter(Boolean).join('\n\n'),
    html: mailHtml(letter, signature),
    id,
    replyTo: hosts.email,
    attachments: [...stored, ...enclosed],
  });
  return async () => ({ ...(await deliverMail(mail)), channel: 'EMAIL' });
}

/** By push where a topic is set and ntfy answers, else by mail. */
async function prepareNotice(entry: Entry, { notice, to }: NoticeLetter): Promise<Send> {
  const [{ hosts }, stored] = await Promise.all([
    loadPublicSettings(),
    loadPrivateSetting(NOTIFICATION_SETTINGS),
  ]);
  const settings = { ...stored, ...to };
  const mail = await composeMail({
    ...noticeMail(notice),
    id: entry.id,
    to: settings.email || hosts.email || SENDER_ADDRESS,
  });
  // A push that may have arrived is not repeated, so from then on the channel is the mail.
  const pushes = settings.ntfyTopic && entry.channel !== 'EMAIL';
  return async () => {
    const pushed = pushes ? await pushNotice(notice, settings) : undefined;
    if (pushed === 'SENT') return { state: 'SENT', channel: 'PUSH' };
    const mailed = await deliverMail(mail);
    const isSettled = mailed.state === 'SENT' || pushed === 'UNKNOWN';
    return { ...mailed, channel: isSettled ? 'EMAIL' : entry.channel };
  };
}

/** Does all that can fail before the hand-over, while the entry is still safe to try again. */
export const prepare = (entry: Entry, letter: OutboxLetter): Promise<Send> =>
  letter.kind === 'MAIL' ? prepareMail(entry, letter) : prepareNotice(entry, letter);
