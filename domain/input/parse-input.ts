import type { z } from 'zod';
import { Refusal } from '../refusal';
import { germanMessage } from './german-message';

/** The cleaned input, or a refusal that names what is wrong with it. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = schema.safeParse(input, { error: germanMessage });
  if (result.success) return result.data;
  const messages = new Set(result.error.issues.map(({ message }) => message));
  throw new Refusal('INVALID', [...messages].slice(0, 3).join(' '));
}

/** The fields that an update names. Null clears a field; undefined leaves it alone. */
export function namedFields<T extends object>(input: T): Partial<T> {
  return Object.fromEntries(
    Object.entries(input).filter(([, value]) => value !== undefined),
  ) as Partial<T>;
}
