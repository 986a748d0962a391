import type { SESMessage } from 'aws-lambda';
import { parkDuringRestore, parkedWork } from '../../shared/parked-work';
import { withoutFailing } from '../../shared/report-failure';
import { deleteRows } from '../../shared/transact';
import { receiveMail } from './receive-mail';

/** The mail itself waits in the inbox. What is parked is SES's word on it, with the verdicts. */
export async function receiveOrPark(ses: SESMessage): Promise<void> {
  if (!(await parkDuringRestore(`mail/${ses.mail.messageId}`, ses))) await receiveMail(ses);
}

export async function receiveParkedMails(): Promise<void> {
  for (const { id, payload } of await parkedWork()) {
    // Removed first: a mail that fails now is a stuck one like any other, and holds up no run.
    await deleteRows('ParkedWork', [id]);
    await withoutFailing('receiveParkedMail', () => receiveMail(JSON.parse(payload) as SESMessage));
  }
}
