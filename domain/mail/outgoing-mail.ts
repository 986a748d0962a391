import { z } from 'zod';
import * as field from '../input/fields';
import { LIMITS } from '../limits';

/** What the send dialog and `sendEmailMutation` both accept. */
export const outgoingMailSchema = z.object({
  to: field.emailAddress('An'),
  subject: field.line('Betreff', LIMITS.subject),
  message: field.text('Nachricht'),
});

export function replySubject(subject: string | null | undefined): string {
  const topic = (subject ?? '').replace(/^(?:\s*(?:re|aw|antw)\s*:)+/i, '').trim();
  return `Re: ${topic || 'Ihre Nachricht'}`.slice(0, LIMITS.subject);
}

const MESSAGE_ID = /^<[!-;=?-~]{1,250}>$/;
const MAX_REFERENCES = 10;

/** Only well-formed ids, since they come from a stranger and go into a header; first and latest. */
export function threadIds(ids: readonly (string | null | undefined)[]): string[] {
  const valid = [...new Set(ids)].filter((id): id is string => MESSAGE_ID.test(id ?? ''));
  return valid.filter((_, index) => index === 0 || index > valid.length - MAX_REFERENCES);
}
