import { z } from 'zod';

/** A text that stays empty until the hosts fill it in, and is checked once they do. */
export function blankOr(schema: z.ZodType<string, string>) {
  return z
    .string()
    .nullish()
    .transform((typed, context) => {
      if (!typed?.trim()) return '';
      const result = schema.safeParse(typed);
      for (const { message } of result.error?.issues ?? []) context.addIssue(message);
      return result.data ?? z.NEVER;
    });
}
