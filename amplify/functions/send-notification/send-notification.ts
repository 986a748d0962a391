import { z } from 'zod';
import * as field from '#domain/input/fields';
import { parseInput } from '#domain/input/parse-input';
import { LIMITS } from '#domain/limits';
import { lines, PRIORITIES } from '#domain/mail/notices';
import { Refusal } from '#domain/refusal';
import { notifyHosts } from '../../shared/mail/notify-hosts';
import type { Operation } from '../../shared/resolver';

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
    const { channel, pushFailed } = await notifyHosts({
      title,
      message,
      details: lines(
        contactName && `Name: ${contactName}`,
        email && `E-Mail: ${email}`,
        subject && `Betreff: ${subject}`,
      ),
      priority: input.priority ?? undefined,
      tags: input.tags?.flatMap((tag) => tag ?? []) ?? [input.type.toLowerCase()],
    });
    const error = pushFailed
      ? 'ntfy war nicht erreichbar. Die Nachricht ging deshalb per E-Mail hinaus.'
      : null;
    return { success: true, channel, error };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { success: false, error: error.message };
  }
};
