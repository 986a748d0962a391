import { isSurnameAlone } from '../contacts/greeting';

export interface MailTemplate {
  subject: string;
  body: string;
}

/** Something that a template can name as `{{name}}`. */
export interface Placeholder {
  /** Lower case. */
  name: string;
  label: string;
  example: string;
}

export type PlaceholderValues = Readonly<Record<string, string | undefined>>;

const PLACEHOLDER = /\{\{([^{}\n]{0,60})\}\}/g;
const keyOf = (typed: string) => typed.trim().toLowerCase();

/** One pass, so a value that looks like a placeholder stays text. One without a value stays. */
export function fillPlaceholders(text: string, values: PlaceholderValues): string {
  const known = new Map(Object.entries(values));
  return text.replace(PLACEHOLDER, (whole, name: string) => known.get(keyOf(name)) ?? whole);
}

const GREETED = /^(\s*(?:Moin|Hallo|Guten Tag)) +\{\{\s*(?:vor)?name\s*\}\}(?=[,!])/i;

/** A guest of whom only the surname is known is greeted without it. */
export function fillTemplate(
  { subject, body }: MailTemplate,
  values: PlaceholderValues,
): MailTemplate {
  const text = values.name && isSurnameAlone(values.name) ? body.replace(GREETED, '$1') : body;
  return { subject: fillPlaceholders(subject, values), body: fillPlaceholders(text, values) };
}

export function placeholdersIn(text: string): string[] {
  return [...new Set([...text.matchAll(PLACEHOLDER)].map(([, name = '']) => keyOf(name)))];
}

/** A German message where the text names a placeholder that is not on offer. */
export function placeholderProblem(
  text: string,
  offered: readonly Placeholder[],
): string | undefined {
  const unknown = placeholdersIn(text).find((used) => !offered.some(({ name }) => name === used));
  return unknown === undefined ? undefined : `Den Platzhalter {{${unknown}}} gibt es nicht.`;
}

export const exampleValues = (placeholders: readonly Placeholder[]): PlaceholderValues =>
  Object.fromEntries(placeholders.map(({ name, example }) => [name, example]));
