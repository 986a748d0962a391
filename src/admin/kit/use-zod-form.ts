import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import {
  set,
  useForm,
  type DefaultValues,
  type FieldErrors,
  type FieldValues,
  type Resolver,
  type UseFormReturn,
} from 'react-hook-form';
import type { z } from 'zod';
import { germanMessage } from '#domain/input/german-message';

export type ZodForm<Input extends FieldValues, Output> = UseFormReturn<Input, unknown, Output>;

export type StartValues<Input> = {
  [Name in keyof NoInfer<Input>]?: NoInfer<Input>[Name] | null;
};

const unreadableByForm = new WeakMap<object, Map<string, string>>();

/**
 * The fields of a form whose text cannot be read as a day or number, with the reason. Their value
 * is null, which a schema may allow, so the form must know not to be sent.
 */
export const unreadableFields = (control: object) => unreadableByForm.get(control);

export function useZodForm<Input extends FieldValues, Output>(
  schema: z.ZodType<Output, Input>,
  defaultValues: StartValues<Input>,
): ZodForm<Input, Output> {
  const [unreadable] = useState(() => new Map<string, string>());
  const resolver: Resolver<Input, unknown, Output> = async (values, context, options) => {
    const check = zodResolver<Input, unknown, Output>(schema, { error: germanMessage });
    const result = await check(values, context, options);
    if (unreadable.size === 0) return result;
    const errors = { ...result.errors } as FieldErrors<Input>;
    unreadable.forEach((message, name) => set(errors, name, { type: 'unreadable', message }));
    return { values: {}, errors };
  };
  const form = useForm<Input, unknown, Output>({
    resolver,
    defaultValues: defaultValues as DefaultValues<Input>,
  });
  unreadableByForm.set(form.control, unreadable);
  return form;
}
