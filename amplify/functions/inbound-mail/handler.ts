import type { ScheduledEvent, SESEvent } from 'aws-lambda';
import { reportFailure } from '../../shared/report-failure';
import { receiveMail } from './receive-mail';
import { showStuckMails } from './show-stuck-mails';

/** Throwing makes Lambda try again, twice. What is still in the inbox then is the schedule's. */
export async function handler(event: SESEvent | ScheduledEvent): Promise<void> {
  try {
    if (!('Records' in event)) return await showStuckMails();
    for (const { ses } of event.Records) await receiveMail(ses);
  } catch (error) {
    reportFailure('inboundMail', error);
    throw error;
  }
}
