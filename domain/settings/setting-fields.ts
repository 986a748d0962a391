import { z } from 'zod';
import { line } from '../input/fields';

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

export const webAddress = (label: string) =>
  line(label, 300)
    .overwrite((typed) => (/^[a-z][a-z\d+-]*:/i.test(typed) ? typed : `https://${typed}`))
    .pipe(
      z.url({
        protocol: /^https?$/,
        hostname: /^.+\..+$/,
        normalize: true,
        error: `„${label}“ muss eine Internetadresse sein.`,
      }),
    );
