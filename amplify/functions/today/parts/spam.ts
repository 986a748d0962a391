import { queryRows } from '../../../shared/tables';

/** A wave of spam must not push the guests off the screen. */
const MOST_LISTED = 3;

/** Held-back mail that nobody has judged, newest first. Of a wave, only its size. */
export async function spam() {
  const mails = await queryRows('SpamCommunication', {
    index: 'byReview',
    key: ['reviewStatus', 'PENDING'],
    descending: true,
  });
  const listed = mails.length > MOST_LISTED ? [] : mails;
  return {
    count: mails.length,
    listed: listed.map(({ id, emailFrom, subject }) => ({ id, emailFrom, subject })),
  };
}
