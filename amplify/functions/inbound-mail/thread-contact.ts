import { subDays } from 'date-fns';
import { ALL } from '../../data/rows';
import { reportFailure } from '../../shared/report-failure';
import { getRow, queryRows } from '../../shared/tables';

const STEP_DAYS = 14;
const LONGEST_PAUSE_DAYS = 26 * STEP_DAYS;

interface Answer {
  emailReplyTo?: string;
  emailReferences: readonly string[];
}

/**
 * The contact whose conversation a mail from an unknown address continues. That is rare, so the
 * mailbox is read backwards rather than given an index for it.
 */
async function findInMailbox({ emailReplyTo, emailReferences }: Answer) {
  if (emailReferences.length === 0 || (await getRow('ContactAddress', emailReplyTo ?? '')))
    return undefined;
  const daysAgo = (days: number) => subDays(new Date(), days).toISOString();
  for (let days = 0; days < LONGEST_PAUSE_DAYS; days += STEP_DAYS) {
    const mails = await queryRows('ContactCommunication', {
      index: 'mailbox',
      key: ['mailboxKey', ALL],
      between: ['createdAt', daysAgo(days + STEP_DAYS), daysAgo(days - 1)],
    });
    const answered = mails.findLast(
      ({ contactId, emailMessageId }) =>
        contactId && emailReferences.includes(emailMessageId ?? ''),
    );
    if (answered?.contactId) return answered.contactId;
  }
  return undefined;
}

/** Only a suggestion, so its failure must not cost the mail. */
export const threadContactId = (mail: Answer): Promise<string | undefined> =>
  findInMailbox(mail).catch((error: unknown) => {
    reportFailure('threadContactId', error);
    return undefined;
  });
