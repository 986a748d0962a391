import * as field from '#domain/input/fields';
import { parseInput } from '#domain/input/parse-input';
import { LIMITS } from '#domain/limits';
import { outgoingMailSchema, threadIds } from '#domain/mail/outgoing-mail';
import { jsonList } from '#domain/json-list';
import type { StoredAttachment } from '#domain/mail/stored-mail';
import { uploadedAttachmentsSchema } from '#domain/outbox/attachments';
import { deliveryWarning } from '#domain/outbox/delivery';
import { Refusal } from '#domain/refusal';
import { idForRequest } from '../../shared/ids';
import type { Outcome } from '../../shared/outbox/carry';
import { queueMail } from '../../shared/outbox/queue-mail';
import type { Operation } from '../../shared/resolver';
import { getRow } from '../../shared/tables';
import { transact } from '../../shared/transact';
import { attachUploads, deleteUploads } from './attachments';
import { replaceDraft } from './replace-draft';

const schema = outgoingMailSchema.extend({
  fromName: field.optional(field.line('Absendername', LIMITS.name)),
  contactId: field.optional(field.id()),
  replyToId: field.optional(field.id()),
  attachments: uploadedAttachmentsSchema.nullish().transform((files) => files ?? []),
  requestId: field.requestId(),
});

async function send(args: unknown, sentBy: string | undefined): Promise<Outcome> {
  const {
    to,
    subject,
    message,
    attachments: uploads,
    requestId,
    ...input
  } = parseInput(schema, args);
  // With the words in it, so that a draft changed after a lost answer is not taken for a repeat.
  const draft = [requestId, to, subject, message, ...uploads.map(({ key }) => key)];
  const id = idForRequest('sendEmail', requestId && JSON.stringify(draft));
  const [answered, earlier] = await Promise.all([
    getRow('ContactCommunication', input.replyToId ?? ''),
    getRow('ContactCommunication', id),
  ]);
  const attachments = earlier
    ? jsonList<StoredAttachment>(earlier.attachments)
    : await attachUploads(id, uploads);
  const mail = await transact(async (tx) => {
    if (requestId) await replaceDraft(tx, requestId, id);
    tx.afterCommit(() => deleteUploads(uploads));
    return queueMail(tx, {
      ...{ id, to, subject, text: message, attachments, fromName: input.fromName, sentBy },
      contactId: input.contactId ?? answered?.contactId,
      references: threadIds([...(answered?.emailReferences ?? []), answered?.emailMessageId]),
    });
  });
  return mail.outcome;
}

/** A refusal is part of this operation's answer, not an error of the API. */
export const sendEmailMutation: Operation<'sendEmailMutation'> = async (args, caller) => {
  try {
    const outcome = await send(args, caller.userId);
    if (outcome.state === 'SENT') return { success: true, messageId: outcome.messageId };
    return { success: false, unsent: outcome.state, error: deliveryWarning(outcome, 'die E-Mail') };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { success: false, error: error.message };
  }
};
