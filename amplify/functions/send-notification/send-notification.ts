import { z } from 'zod';
import * as field from '#domain/input/fields';
import { parseInput } from '#domain/input/parse-input';
import { LIMITS } from '#domain/limits';
import { lines, PRIORITIES } from '#domain/mail/notices';
import { NOTIFICATION_SETTINGS } from '#domain/mail/notification-settings';
import { deliveryWarning } from '#domain/outbox/delivery';
import { Refusal } from '#domain/refusal';
import { queueNotice } from '../../shared/outbox/queue-notice';
import type { Operation } from '../../shared/resolver';
import { loadPrivateSetting } from '../../shared/settings';
import { transact } from '../../shared/transact';

const MAX_TAGS = 10;

/** ntfy knows each priority by a name and by a number, and the highest also as "max". */
const priority = z
  .string()
  .trim()
  .toLowerCase()
  .overwrite((typed) => (typed === 'max' ? 'urgent' : (PRIORITIES[Number(typed) - 1] ?? typed)))
  .pipe(z.enum(PRIORITIES, `Die Priorität muss eine von diesen sein: ${PRIORITIES.join(', ')}.`));

const schema = z.object({
  type: field.line('Art', LIMITS.name),
  title: field.line('Titel', LIMITS.subject),
  message: field.text('Nachricht'),
  priority: field.optional(priority),
  tags: z
    .array(field.optional(field.line('Schlagwort', 40)))
    .max(MAX_TAGS, `Mehr als ${MAX_TAGS} Schlagwörter sind nicht möglich.`)
    .nullish(),
  email: field.optional(field.line('E-Mail', LIMITS.email)),
  contactName: field.optional(field.line('Name', 2 * LIMITS.name)),
  subject: field.optional(field.line('Betreff', LIMITS.subject)),
});

export const sendNotificationMutation: Operation<'sendNotificationMutation'> = async (args) => {
  try {
    const { title, message, contactName, email, subject, ...input } = parseInput(schema, args);
    const { ntfyTopic } = await loadPrivateSetting(NOTIFICATION_SETTINGS);
    const notice = {
      title,
      message,
      details: lines(
        contactName && `Name: ${contactName}`,
        email && `E-Mail: ${email}`,
        subject && `Betreff: ${subject}`,
      ),
      priority: input.priority ?? undefined,
      tags: input.tags?.flatMap((tag) => tag ?? []) ?? [input.type.toLowerCase()],
    };
    const { outcome } = await transact((tx) => queueNotice(tx, notice, { address: email }));
    const { state, channel } = outcome;
    if (state !== 'SENT')
      return { success: false, error: deliveryWarning(outcome, 'die Benachrichtigung') };
    const error =
      ntfyTopic && channel === 'EMAIL'
        ? 'ntfy war nicht erreichbar. Die Nachricht ging deshalb per E-Mail hinaus.'
        : null;
    return { success: true, channel, error };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { success: false, error: error.message };
  }
};
