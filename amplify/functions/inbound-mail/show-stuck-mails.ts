import { MINUTE_MS } from '#domain/days/durations';
import { findWriter } from '#domain/inbox/find-writer';
import { OWN_MAIL_HEADER } from '#domain/mail/incoming-mail';
import { mailNotice } from '#domain/mail/notices';
import { readHeaders } from '#domain/mail/read-mail';
import { addCommunication } from '../../shared/contacts/add-communication';
import { putFile } from '../../shared/files';
import { idFrom } from '../../shared/ids';
import { withoutFailing } from '../../shared/report-failure';
import { listInbox, readFromInbox, removeFromInbox } from './inbox';
import { mailFields } from './mail-record';
import { announcedId, isStored, storeOnce } from './store-once';
import { tellHosts } from './tell-hosts';

/** Lambda's own retries are over by then. */
const STUCK_AFTER_MS = 20 * MINUTE_MS;
/** SES writes this to test its right to the bucket. */
const SETUP_NOTE = 'AMAZON_SES_SETUP_NOTIFICATION';

/** Reads the headers alone, since the body may be what the function failed on. */
async function show(sesId: string, raw: Uint8Array, arrivedAt: Date): Promise<void> {
  const id = (await announcedId(sesId)) ?? idFrom('stuck-mail', sesId);
  const mail = await readHeaders(raw);
  if (mail.headers.has(OWN_MAIL_HEADER.toLowerCase()) || (await isStored(id, sesId))) return;
  const fields = mailFields(
    id,
    mail,
    findWriter(mail, () => false),
    arrivedAt.toISOString(),
  );
  await putFile(fields.s3Key, raw, 'message/rfc822');
  await storeOnce(id, sesId, async (tx) => {
    const stored = await addCommunication(
      tx,
      {
        ...fields,
        type: 'EMAIL_RECEIVED',
        direction: 'INBOUND',
        contentParsed: false,
        mailProblem: 'FAILED',
        mailProblemAt: tx.now.toISOString(),
      },
      'NONE',
    );
    await tellHosts(tx, mailNotice(stored), id);
  });
}

/** Gives every mail whose processing kept failing a record, with its original to download. */
export async function showStuckMails(): Promise<void> {
  const stuck = (await listInbox()).filter(
    ({ arrivedAt }) => Date.now() - arrivedAt.getTime() > STUCK_AFTER_MS,
  );
  for (const { sesId, arrivedAt } of stuck) {
    await withoutFailing('showStuckMail', async () => {
      const raw = sesId === SETUP_NOTE ? undefined : await readFromInbox(sesId);
      if (raw) await show(sesId, raw, arrivedAt);
      await removeFromInbox(sesId);
    });
  }
}
