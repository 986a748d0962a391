import { z } from 'zod';
import { LIMITS } from '../limits';
import { placeholderProblem, type Placeholder } from './placeholders';

/** A subject and a text that name only the given placeholders. */
export function templateSchema(placeholders: readonly Placeholder[]) {
  const text = (what: string, limit: number) =>
    z
      .string()
      .trim()
      .min(1, `${what} darf nicht leer sein.`)
      .max(limit, `${what} darf höchstens ${limit.toLocaleString('de-DE')} Zeichen lang sein.`)
      .superRefine((typed, context) => {
        const message = placeholderProblem(typed, placeholders);
        if (message) context.addIssue({ code: 'custom', message });
      });
  return z.object({
    subject: text('Der Betreff', LIMITS.subject),
    body: text('Der Text', LIMITS.message),
  });
}
