import type { ScheduledEvent, SESEvent } from 'aws-lambda';
import { reportFailure } from '../../shared/report-failure';
import { scheduled } from '../../shared/restore-mark';
import { receiveOrPark, receiveParkedMails } from './parked-mail';
import { showStuckMails } from './show-stuck-mails';

async function catchUp(): Promise<void> {
  await receiveParkedMails();
  await showStuckMails();
}

/** Throwing makes Lambda try again, twice. What is still in the inbox then is the schedule's. */
export async function handler(event: SESEvent | ScheduledEvent): Promise<void> {
  try {
    if (!('Records' in event)) return await scheduled(catchUp);
    for (const { ses } of event.Records) await receiveOrPark(ses);
  } catch (error) {
    reportFailure('inboundMail', error);
    throw error;
  }
}
