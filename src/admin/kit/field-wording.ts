import { useEffect } from 'react';
import { useFormContext } from 'react-hook-form';
import { hasFields, isSameValue } from '#domain/input/field-paths';

interface Wording {
  label: string;
  show?: (value: never) => string | undefined;
}

type Wordings = Map<string, Wording>;

/** Kept when a field leaves the screen: its value stays in the form too. */
const wordingsByForm = new WeakMap<object, Wordings>();

/**
 * Tells the surrounding form what a field is called and how its values read, for the question about
 * a field that two hosts changed. The kit's fields do so themselves; a list or a group calls this.
 */
export function useFieldWording<Value>(
  name: string,
  label: string,
  show?: (value: Value) => string | undefined,
): void {
  const { control } = useFormContext();
  useEffect(() => {
    const wordings = wordingsByForm.get(control) ?? new Map<string, Wording>();
    wordingsByForm.set(control, wordings.set(name, { label, show }));
  });
}

/** With the names of the groups that hold it: "Dankeschön: Betreff". */
export function labelOf(control: object, path: string): string {
  const names = path.split('.');
  const labels = names.flatMap(
    (_, depth) =>
      wordingsByForm.get(control)?.get(names.slice(0, depth + 1).join('.'))?.label ?? [],
  );
  return labels.join(': ') || 'Weitere Angabe';
}

function plainText(value: unknown): string {
  if (Array.isArray(value)) return value.map(plainText).join('\n');
  if (hasFields(value)) return Object.values(value).map(plainText).join(', ');
  if (typeof value === 'boolean') return value ? 'Ja' : 'Nein';
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

export function textOf(control: object, path: string, value: unknown): string {
  if (isSameValue(value, null)) return '';
  const show = wordingsByForm.get(control)?.get(path)?.show;
  return show?.(value as never) ?? plainText(value);
}
