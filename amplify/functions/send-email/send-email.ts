import * as field from '#domain/input/fields';
import { parseInput } from '#domain/input/parse-input';
import { LIMITS } from '#domain/limits';
import { outgoingMailSchema, threadIds } from '#domain/mail/outgoing-mail';
import { Refusal } from '#domain/refusal';
import { idForRequest } from '../../shared/ids';
import { sendMail } from '../../shared/mail/send-mail';
import type { Operation } from '../../shared/resolver';
import { getRow } from '../../shared/tables';

const schema = outgoingMailSchema.extend({
  fromName: field.optional(field.line('Absendername', LIMITS.name)),
  contactId: field.optional(field.id()),
  replyToId: field.optional(field.id()),
  requestId: field.requestId(),
});

async function send(args: unknown, sentBy: string | undefined): Promise<string> {
  const { to, subject, message, fromName, contactId, replyToId, requestId } = parseInput(
    schema,
    args,
  );
  const answered = await getRow('ContactCommunication', replyToId ?? '');
  const { messageId } = await sendMail({
    // With the words in it, so that a draft changed after a lost answer is not taken for a repeat.
    id: idForRequest('sendEmail', requestId && JSON.stringify([requestId, to, subject, message])),
    ...{ to, subject, text: message, fromName, sentBy },
    contactId: contactId ?? answered?.contactId,
    references: threadIds([...(answered?.emailReferences ?? []), answered?.emailMessageId]),
  });
  if (!messageId) throw new Refusal('BUSY', 'Diese E-Mail wird gerade schon versendet.');
  return messageId;
}

/** A refusal is part of this operation's answer, not an error of the API. */
export const sendEmailMutation: Operation<'sendEmailMutation'> = async (args, caller) => {
  try {
    return { success: true, messageId: await send(args, caller.userId) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { success: false, error: error.message };
  }
};
